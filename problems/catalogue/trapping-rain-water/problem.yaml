problem_format_version: 2025-09
name: Trapping Rain Water
uuid: dc9f960c-2430-4cee-89f5-03824116a812
limits:
  time_limit: 1
  memory: 256
