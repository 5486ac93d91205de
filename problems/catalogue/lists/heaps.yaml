title: Heaps
summary: Keep the smallest or the largest at hand while items come and go.
is_pattern: true
builds_on: [trees]
position: 80
text: |
  lesson: heaps
  kth-largest
  k-closest-points
  task-scheduler
  running-median
