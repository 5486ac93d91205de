problem_format_version: 2025-09
name: Cheapest Flights
uuid: 01ba06f9-e616-4c10-ae58-3fa0dc81f478
limits:
  time_limit: 1
  memory: 256
