problem_format_version: 2025-09
name: Subarray Sum Equals K
uuid: f25b8c39-4315-4d19-afac-9b4e5487047e
limits:
  time_limit: 1
  memory: 256
