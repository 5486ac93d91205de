problem_format_version: 2025-09
name: Longest Unique Substring
uuid: b98b8cac-6ddb-4d83-9f79-0f35087f7177
limits:
  time_limit: 1
  memory: 256
