problem_format_version: 2025-09
name: Maximum Subarray
uuid: cd99239b-09e6-4b0a-a1f8-d4fe7f9d3e49
limits:
  time_limit: 1
  memory: 256
