problem_format_version: 2025-09
name: Snakes and Ladders
uuid: 220adc09-644a-4143-b2a9-06f1c6b2099c
limits:
  time_limit: 2
  memory: 256
