problem_format_version: 2025-09
name: Container With Most Water
uuid: 8e863f46-1079-4fd8-b348-a134a783fe28
limits:
  time_limit: 1
  memory: 256
