problem_format_version: 2025-09
name: Merge Intervals
uuid: db44ecb8-1d5f-4bf8-b7e1-83bc1cc35d0c
limits:
  time_limit: 1
  memory: 256
