problem_format_version: 2025-09
name: Two Teams
uuid: 8e90b89b-4ff1-4466-96bd-7ae027d49291
limits:
  time_limit: 1
  memory: 256
