problem_format_version: 2025-09
name: Message Route
uuid: d5c24794-ed59-44df-b9f5-cd7b4dfa3cac
limits:
  time_limit: 3
  memory: 256
