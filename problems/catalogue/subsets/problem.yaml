problem_format_version: 2025-09
name: Subsets
uuid: d05a1d35-598d-4035-951a-860ec7335a2e
limits:
  time_limit: 1
  memory: 256
