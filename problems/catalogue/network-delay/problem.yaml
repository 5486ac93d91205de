problem_format_version: 2025-09
name: Network Delay
uuid: bf7c3a95-a2ee-4d2d-a535-3fff9a8d7bfb
limits:
  time_limit: 1
  memory: 256
