problem_format_version: 2025-09
name: Reverse Linked List
uuid: ec6a6dff-baf4-4965-bc89-86975a789fc3
limits:
  time_limit: 1
  memory: 256
