problem_format_version: 2025-09
name: Kth Smallest in a Search Tree
uuid: 891b9f3f-1653-4cd0-a442-22f41968f9b8
limits:
  time_limit: 2
  memory: 256
