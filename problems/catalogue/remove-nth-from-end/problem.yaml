problem_format_version: 2025-09
name: Remove Nth Node From End
uuid: 5e795b8c-3862-45f3-a203-c6309b2786b0
limits:
  time_limit: 1
  memory: 256
