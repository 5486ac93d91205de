problem_format_version: 2025-09
name: Pair Sum
uuid: 98f613f5-f4d0-4375-94d2-3cd7922074a2
limits:
  time_limit: 1
