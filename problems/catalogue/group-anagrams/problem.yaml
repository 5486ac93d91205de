problem_format_version: 2025-09
name: Group Anagrams
uuid: 86bc81c3-4454-4154-8dfc-eb8229be8ce6
limits:
  time_limit: 1
  memory: 256
