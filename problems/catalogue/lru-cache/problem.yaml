problem_format_version: 2025-09
name: LRU Cache
uuid: a793733c-cc0a-48d0-9760-08a568e06f8c
limits:
  time_limit: 2
  memory: 256
