problem_format_version: 2025-09
name: Redundant Connection
uuid: 497d50a7-2f02-4308-9c25-634d00d642a0
limits:
  time_limit: 2
  memory: 256
