title: Binary search
summary: Halve the candidates with each question, whether they are places in an array or answers.
is_pattern: true
builds_on: [two-pointers]
position: 50
text: |
  lesson: binary-search
  binary-search
  search-a-matrix
  slowest-speed
  rotated-minimum
  rotated-search
  time-map
