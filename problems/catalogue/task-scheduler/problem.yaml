problem_format_version: 2025-09
name: Task Scheduler
uuid: c8e4a93c-38f2-4a59-90ae-7bd03ab1db0c
limits:
  time_limit: 1
  memory: 256
