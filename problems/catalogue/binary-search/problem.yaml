problem_format_version: 2025-09
name: Binary Search
uuid: bce90b61-fb35-4a4a-99af-db59bb579e8d
limits:
  time_limit: 1
  memory: 256
