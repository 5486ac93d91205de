problem_format_version: 2025-09
name: Kth Largest Number
uuid: 6ef84827-a828-4b1e-aa2a-bee6c1e0d007
limits:
  time_limit: 1
  memory: 256
