problem_format_version: 2025-09
name: Rising Sequence
uuid: 96692bfc-963c-4c6a-b374-5a5f37d96de2
limits:
  time_limit: 1
