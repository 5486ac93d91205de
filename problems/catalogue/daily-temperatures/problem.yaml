problem_format_version: 2025-09
name: Daily Temperatures
uuid: dbe1c261-573c-46eb-ba10-c449fe4242ac
limits:
  time_limit: 1
  memory: 256
