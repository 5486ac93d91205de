problem_format_version: 2025-09
name: Time Map
uuid: 794a6245-e632-40cf-8d68-baca6ef3a446
limits:
  time_limit: 1
  memory: 256
