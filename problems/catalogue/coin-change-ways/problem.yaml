problem_format_version: 2025-09
name: Coin Change Ways
uuid: 23ff9fa7-b498-440a-b730-9cd209cd8b4d
limits:
  time_limit: 3
  memory: 512
