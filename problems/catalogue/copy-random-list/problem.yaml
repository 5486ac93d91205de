problem_format_version: 2025-09
name: Copy List with Random Pointer
uuid: 16e5e1d1-6585-4cde-a3af-03959883e3de
limits:
  time_limit: 1
  memory: 256
