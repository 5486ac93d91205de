problem_format_version: 2025-09
name: First At Least
uuid: 80df0535-7f57-4745-a124-58d39ea1028b
limits:
  time_limit: 1
