problem_format_version: 2025-09
name: Edit Distance
uuid: 929d8be4-edee-48a5-bfec-21f810ac06b5
limits:
  time_limit: 2
  memory: 256
