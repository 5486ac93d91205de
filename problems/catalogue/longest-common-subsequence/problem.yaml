problem_format_version: 2025-09
name: Longest Common Subsequence
uuid: 2359858b-7580-48ee-9f80-e5de1086a3a1
limits:
  time_limit: 3
  memory: 512
