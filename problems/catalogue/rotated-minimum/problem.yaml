problem_format_version: 2025-09
name: Minimum of a Rotated List
uuid: 12c23dd1-0ba8-493d-8a31-a1f7abd6274f
limits:
  time_limit: 1
  memory: 256
