problem_format_version: 2025-09
name: Decode Ways
uuid: 23c9ba18-cdbb-4ae5-b81b-5b39795ae5eb
limits:
  time_limit: 1
  memory: 256
