problem_format_version: 2025-09
name: Surrounded Regions
uuid: 7f89ea47-d97a-4273-a2b4-0e533ff8844c
limits:
  time_limit: 1
  memory: 256
