problem_format_version: 2025-09
name: New Problem
limits:
  time_limit: 1
  memory: 256
