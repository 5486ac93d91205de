problem_format_version: 2025-09
name: Knight Moves
uuid: 916aa2c4-20a2-4bac-98f5-5dba12a36a9e
limits:
  time_limit: 1
  memory: 256
