problem_format_version: 2025-09
name: Best Tree Path
uuid: 6ba18596-0038-4a95-a3a1-1064f4dd6a1e
limits:
  time_limit: 1
