problem_format_version: 2025-09
name: Valid Brackets
uuid: c70ad94b-8e24-4c5d-bc6f-339c9bb624a4
limits:
  time_limit: 1
  memory: 256
