problem_format_version: 2025-09
name: Search a Rotated List
uuid: 82df676d-32e1-4747-850e-d9537882c491
limits:
  time_limit: 1
  memory: 256
