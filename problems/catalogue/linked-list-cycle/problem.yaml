problem_format_version: 2025-09
name: Linked List Cycle
uuid: 39fbe33e-c5a7-4275-8bcd-35dfaed34c88
limits:
  time_limit: 1
  memory: 256
