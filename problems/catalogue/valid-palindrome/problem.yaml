problem_format_version: 2025-09
name: Valid Palindrome
uuid: 4463f1be-ac6a-4c59-be6a-1c23f756ec6e
limits:
  time_limit: 1
  memory: 256
