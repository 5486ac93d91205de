problem_format_version: 2025-09
name: Valid Anagram
uuid: da3ec830-de27-4b44-8a2b-22c37fd1a121
limits:
  time_limit: 1
  memory: 256
