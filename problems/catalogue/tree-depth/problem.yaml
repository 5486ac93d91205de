problem_format_version: 2025-09
name: Maximum Depth of Binary Tree
uuid: 9b5da12a-00e9-49ca-8b04-c29cbc8af9be
limits:
  time_limit: 1
  memory: 256
