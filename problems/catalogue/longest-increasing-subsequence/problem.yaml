problem_format_version: 2025-09
name: Longest Increasing Subsequence
uuid: d2333d2a-25a0-4c3f-922a-34ef66951df6
limits:
  time_limit: 2
  memory: 256
