problem_format_version: 2025-09
name: Slowest Speed
uuid: 2087194b-5be9-4782-adb4-af8f2eb57528
limits:
  time_limit: 1
  memory: 256
