problem_format_version: 2025-09
name: Best Run
uuid: 36d62a99-c664-47a6-89d6-73b371216b5b
limits:
  time_limit: 1
