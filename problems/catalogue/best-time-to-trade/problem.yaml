problem_format_version: 2025-09
name: Best Time to Trade
uuid: 45d916ae-9ef3-427e-9b50-a80f9d6306a2
limits:
  time_limit: 1
  memory: 256
