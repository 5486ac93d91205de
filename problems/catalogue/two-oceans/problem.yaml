problem_format_version: 2025-09
name: Two Oceans
uuid: d47b0c9d-87b8-48f2-9c08-a611ce99bdba
limits:
  time_limit: 1
  memory: 256
