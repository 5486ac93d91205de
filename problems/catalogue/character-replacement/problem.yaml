problem_format_version: 2025-09
name: Character Replacement
uuid: 04d012b7-bcde-4bd9-a53e-e36792d44116
limits:
  time_limit: 2
  memory: 256
