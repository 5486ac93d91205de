problem_format_version: 2025-09
name: Word Ladder
uuid: c9f3fe94-7e9e-4421-911f-08c9b718465e
limits:
  time_limit: 3
  memory: 256
