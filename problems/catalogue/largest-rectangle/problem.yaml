problem_format_version: 2025-09
name: Largest Rectangle in a Histogram
uuid: 1c18581f-e0c7-4300-9066-030675c2688c
limits:
  time_limit: 1
  memory: 256
