problem_format_version: 2025-09
name: Combination Lock
uuid: 0c91d023-d1d4-4502-a752-1171357c8825
limits:
  time_limit: 2
  memory: 256
