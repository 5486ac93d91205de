problem_format_version: 2025-09
name: Tree from Its Traversals
uuid: 80837595-e304-40c7-8a74-92b63c3ae408
limits:
  time_limit: 2
  memory: 256
