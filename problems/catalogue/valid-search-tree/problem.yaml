problem_format_version: 2025-09
name: Valid Search Tree
uuid: 7379a840-0b0a-4f72-a267-97eb56a4b1a9
limits:
  time_limit: 1
  memory: 256
