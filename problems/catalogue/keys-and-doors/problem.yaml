problem_format_version: 2025-09
name: Keys and Doors
uuid: dacc6193-aa51-44cb-915d-a067a2f514bc
limits:
  time_limit: 1
  memory: 256
