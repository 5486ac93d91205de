title: Intervals
summary: Sort ranges by one end, and sweep along the line once.
is_pattern: true
builds_on: [greedy]
position: 170
text: |
  lesson: intervals
  merge-intervals
  insert-interval
  non-overlapping-intervals
