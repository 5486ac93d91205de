problem_format_version: 2025-09
name: Sliding Window Maximum
uuid: f25c2030-6b68-4111-984b-a07c4be4caab
limits:
  time_limit: 1
  memory: 256
