problem_format_version: 2025-09
name: "Snakes and Ladders: The Route"
uuid: 1875a95b-d46e-4bc1-91cd-d55d5c6f6516
limits:
  time_limit: 1
  memory: 256
