problem_format_version: 2025-09
name: Gas Station
uuid: a2e0ca71-b4a7-49d1-850c-3aaaaea5da78
limits:
  time_limit: 1
  memory: 256
