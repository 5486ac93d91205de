problem_format_version: 2025-09
name: Two Sum, Sorted
uuid: c8bc61d8-63f9-43ac-a498-a9a21d5c3ac4
limits:
  time_limit: 1
  memory: 256
