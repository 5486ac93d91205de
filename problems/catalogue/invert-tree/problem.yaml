problem_format_version: 2025-09
name: Invert Binary Tree
uuid: 9d2dea5b-efca-4ebe-9a01-4e1250527da9
limits:
  time_limit: 1
  memory: 256
