problem_format_version: 2025-09
name: Flood Fill
uuid: 0bd26aba-fad9-46e7-8c05-8f22305ffb0b
limits:
  time_limit: 1
  memory: 256
