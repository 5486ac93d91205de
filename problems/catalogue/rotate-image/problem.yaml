problem_format_version: 2025-09
name: Rotate Image
uuid: 0acc8af8-d5a4-400a-bd3e-b97b6c52709e
limits:
  time_limit: 1
  memory: 256
