problem_format_version: 2025-09
name: Subtree of Another Tree
uuid: e023a67d-ebd1-4577-8e6a-c778a27f4656
limits:
  time_limit: 3
  memory: 256
