problem_format_version: 2025-09
name: Non-overlapping Intervals
uuid: 1150e86c-11cf-4cbe-9bda-2cccc61889f0
limits:
  time_limit: 1
  memory: 256
