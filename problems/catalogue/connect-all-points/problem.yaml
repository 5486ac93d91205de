problem_format_version: 2025-09
name: Connect All Points
uuid: 0a8e1d70-ac0a-40de-aca3-0513eede3a19
limits:
  time_limit: 7
  memory: 512
