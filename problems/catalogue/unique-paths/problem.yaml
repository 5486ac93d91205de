problem_format_version: 2025-09
name: Unique Paths
uuid: 750d2d91-0f49-4167-b9bb-4235b398ace0
limits:
  time_limit: 1
  memory: 256
