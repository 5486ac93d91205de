problem_format_version: 2025-09
name: Counting Bits
uuid: ca0276fc-53c5-480e-9b6e-87dcd713e1dc
limits:
  time_limit: 1
  memory: 256
