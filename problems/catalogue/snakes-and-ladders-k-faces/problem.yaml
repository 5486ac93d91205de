problem_format_version: 2025-09
name: "Snakes and Ladders: Any Die"
uuid: f043905a-3803-4b27-a298-ee85afbc2e81
limits:
  time_limit: 1
  memory: 256
