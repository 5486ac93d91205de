problem_format_version: 2025-09
name: Permutations
uuid: 8a5e36a0-a6b6-4edc-86b9-868f79672d13
limits:
  time_limit: 1
  memory: 256
