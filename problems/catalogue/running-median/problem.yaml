problem_format_version: 2025-09
name: Running Median
uuid: c1a275c0-d9a7-4151-a665-f81551b8c3df
limits:
  time_limit: 1
  memory: 256
