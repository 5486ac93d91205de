problem_format_version: 2025-09
name: Expected Turns
uuid: 8be3c9fb-68d8-4695-ba3c-d020ac43f7aa
limits:
  time_limit: 1
  memory: 256
