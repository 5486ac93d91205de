problem_format_version: 2025-09
name: Shortest Path in a Maze
uuid: f0683364-7173-418d-8dd5-e4f77851fb7c
limits:
  time_limit: 1
  memory: 256
