problem_format_version: 2025-09
name: Top K Frequent Elements
uuid: b905a664-7a7a-4e2f-952e-98311fdc6c50
limits:
  time_limit: 1
  memory: 256
