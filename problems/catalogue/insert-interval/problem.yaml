problem_format_version: 2025-09
name: Insert Interval
uuid: bc2ff252-ab72-48cd-8da9-446181bf31a8
limits:
  time_limit: 1
  memory: 256
