problem_format_version: 2025-09
name: Search a Sorted Matrix
uuid: d414f6ab-61e9-46f0-8f89-fa260d82dc24
limits:
  time_limit: 1
  memory: 256
