problem_format_version: 2025-09
name: Spreading Fire
uuid: 47220699-6424-4995-99fd-35eeec3302ae
limits:
  time_limit: 1
  memory: 256
