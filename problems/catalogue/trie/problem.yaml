problem_format_version: 2025-09
name: Implement a Trie
uuid: 27f9e5ea-a669-43b7-99b3-c5ead667ca2b
limits:
  time_limit: 1
  memory: 256
