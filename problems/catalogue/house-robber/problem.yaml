problem_format_version: 2025-09
name: House Robber
uuid: 64fc3170-95b3-4b98-a5b8-a5aa93a59563
limits:
  time_limit: 1
  memory: 256
