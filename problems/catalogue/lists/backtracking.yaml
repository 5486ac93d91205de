title: Backtracking
summary: Build every answer one choice at a time, and take each choice back before trying the next.
is_pattern: true
builds_on: [trees]
position: 100
text: |
  lesson: backtracking
  subsets
  permutations
  combination-sum
  word-search
  n-queens
