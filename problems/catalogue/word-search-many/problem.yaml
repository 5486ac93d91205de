problem_format_version: 2025-09
name: Word Search with Many Words
uuid: 76f92194-bc5f-4b5c-a3fb-a231b0aa6909
limits:
  time_limit: 2
  memory: 256
