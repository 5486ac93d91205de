problem_format_version: 2025-09
name: Climbing Stairs
uuid: e2444290-4f33-4168-a39e-6d1251a10355
limits:
  time_limit: 1
  memory: 256
