problem_format_version: 2025-09
name: Min Stack
uuid: c003b971-223b-450c-b3e3-548a8e93b7cb
limits:
  time_limit: 1
  memory: 256
