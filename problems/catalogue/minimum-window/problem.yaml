problem_format_version: 2025-09
name: Minimum Window Substring
uuid: a56724f5-0eae-4c78-a354-169da15a6864
limits:
  time_limit: 2
  memory: 256
