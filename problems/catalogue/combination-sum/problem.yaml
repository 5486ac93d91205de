problem_format_version: 2025-09
name: Combination Sum
uuid: 71f05fa9-8c95-4647-9ce0-49f3452442e1
limits:
  time_limit: 1
  memory: 256
