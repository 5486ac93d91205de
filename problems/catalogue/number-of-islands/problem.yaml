problem_format_version: 2025-09
name: Number of Islands
uuid: f8df580e-a921-44ac-a1e3-e1a3fcbf50f5
limits:
  time_limit: 1
  memory: 256
