problem_format_version: 2025-09
name: Merge Two Sorted Lists
uuid: ef9b3eb2-2b41-452f-97ef-7ec434dcdbd0
limits:
  time_limit: 1
  memory: 256
