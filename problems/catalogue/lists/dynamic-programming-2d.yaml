title: Dynamic programming, two dimensions
summary: Fill a table when a smaller question takes two numbers to describe.
is_pattern: true
builds_on: [dynamic-programming-1d]
position: 160
text: |
  lesson: dynamic-programming-2d
  unique-paths
  longest-common-subsequence
  coin-change-ways
  edit-distance
