problem_format_version: 2025-09
name: Task Order
uuid: ec835b11-8761-44cf-8283-f0926145849e
limits:
  time_limit: 1
  memory: 256
