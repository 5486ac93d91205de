problem_format_version: 2025-09
name: Warmer Days
uuid: c4498f32-2c00-40fe-bc4e-8753b3f71ac0
limits:
  time_limit: 1
