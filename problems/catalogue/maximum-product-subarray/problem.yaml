problem_format_version: 2025-09
name: Maximum Product Subarray
uuid: 8b1a6d91-32b5-4537-ac03-36425af04fb4
limits:
  time_limit: 1
  memory: 256
