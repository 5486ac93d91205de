problem_format_version: 2025-09
name: Jump Game
uuid: eb55e97f-744c-4ca1-a2ca-36adb0854759
limits:
  time_limit: 1
  memory: 256
