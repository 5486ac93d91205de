problem_format_version: 2025-09
name: Longest Consecutive Run
uuid: d73ae29d-be2a-4f05-b449-83d56d95d655
limits:
  time_limit: 1
  memory: 256
