problem_format_version: 2025-09
name: Fewest Walls
uuid: de5ba3f7-ff50-4430-a349-6b01fb09af7f
limits:
  time_limit: 1
  memory: 256
