problem_format_version: 2025-09
name: Reverse Polish Notation
uuid: 6948c904-25dd-4193-b988-907eaff684af
limits:
  time_limit: 2
  memory: 256
