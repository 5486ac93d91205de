problem_format_version: 2025-09
name: Word Search
uuid: bc7ccf29-4d9d-4071-a227-d1439c7aa61d
limits:
  time_limit: 1
  memory: 256
