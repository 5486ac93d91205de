problem_format_version: 2025-09
name: Move Zeroes
uuid: 027a46c7-ca3f-484c-a563-41e3b912e850
limits:
  time_limit: 1
  memory: 256
