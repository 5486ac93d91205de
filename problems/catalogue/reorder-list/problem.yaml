problem_format_version: 2025-09
name: Reorder List
uuid: 23891f20-474a-4ab7-a66e-685791b7d2eb
limits:
  time_limit: 1
  memory: 256
