problem_format_version: 2025-09
name: Equal Partition
uuid: d5a4f31b-d016-4fe3-aa34-7859771e1ab7
limits:
  time_limit: 2
  memory: 256
