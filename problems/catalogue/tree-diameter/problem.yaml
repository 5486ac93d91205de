problem_format_version: 2025-09
name: Diameter of Binary Tree
uuid: 1e03fd12-00be-47e9-bba7-4ecb4f1cc039
limits:
  time_limit: 1
  memory: 256
