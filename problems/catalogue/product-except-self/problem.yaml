problem_format_version: 2025-09
name: Product Except Self
uuid: 034beee4-295e-408c-9d05-7721c8e27598
limits:
  time_limit: 1
  memory: 256
