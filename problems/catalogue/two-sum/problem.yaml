problem_format_version: 2025-09
name: Two Sum
uuid: 4a6cae5c-3a83-4b70-ad06-7f42c08bab2d
limits:
  time_limit: 1
  memory: 256
