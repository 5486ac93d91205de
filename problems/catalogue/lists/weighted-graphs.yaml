title: Weighted graphs
summary: Find the cheapest route, or the cheapest network, when edges differ in cost.
is_pattern: true
builds_on: [heaps, graphs]
position: 140
text: |
  lesson: weighted-graphs
  network-delay
  connect-all-points
  cheapest-flights
