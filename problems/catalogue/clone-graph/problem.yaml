problem_format_version: 2025-09
name: Clone Graph
uuid: d51e15f0-3e5c-4258-bbdd-e30a055b48a7
limits:
  time_limit: 1
  memory: 256
