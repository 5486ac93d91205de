problem_format_version: 2025-09
name: Maximum Path Sum
uuid: c5438fca-97bb-4786-b9af-6893168136bb
limits:
  time_limit: 1
  memory: 256
