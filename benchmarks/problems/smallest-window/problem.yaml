problem_format_version: 2025-09
name: Smallest Window
uuid: c709c9b7-aaf7-4baa-942f-4816b2710e6c
limits:
  time_limit: 1
