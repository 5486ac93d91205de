problem_format_version: 2025-09
name: Spiral Matrix
uuid: 4a82db68-dbb3-40f3-94ba-d50d0ef2266f
limits:
  time_limit: 1
  memory: 256
