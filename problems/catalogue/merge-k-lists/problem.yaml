problem_format_version: 2025-09
name: Merge k Sorted Lists
uuid: c9d5be14-f0e3-4ef1-b372-c802772027a9
limits:
  time_limit: 1
  memory: 256
