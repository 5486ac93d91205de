problem_format_version: 2025-09
name: Tree Levels
uuid: 87836f78-2461-4e64-a03a-5b9a7d2ecb89
limits:
  time_limit: 1
  memory: 256
