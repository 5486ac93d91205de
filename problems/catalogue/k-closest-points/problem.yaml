problem_format_version: 2025-09
name: K Closest Points
uuid: a6bd9546-1653-4b95-b89c-84955283210a
limits:
  time_limit: 1
  memory: 256
