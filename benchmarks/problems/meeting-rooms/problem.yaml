problem_format_version: 2025-09
name: Meeting Rooms
uuid: d770a0dc-81a0-4b4b-bcf8-8e8d6b59a203
limits:
  time_limit: 1
