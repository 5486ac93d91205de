problem_format_version: 2025-09
name: Fewest Rolls
uuid: d9957d15-148e-4bc9-8910-a2d3535f1bab
limits:
  time_limit: 1
  memory: 256
