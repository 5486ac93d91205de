problem_format_version: 2025-09
name: Contains Duplicate
uuid: 526d7502-ec29-445b-b2f3-d5622f1894dd
limits:
  time_limit: 1
  memory: 256
