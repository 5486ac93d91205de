problem_format_version: 2025-09
name: Single Number
uuid: 022a0379-1bf4-452e-a7f0-8c51ffd21a57
limits:
  time_limit: 1
  memory: 256
