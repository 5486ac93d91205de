problem_format_version: 2025-09
name: N-Queens
uuid: d61397a2-4e96-435b-8c5f-02d88645eabf
limits:
  time_limit: 1
  memory: 256
