title: Graphs
summary: Find what is connected to what, by a search or by merging groups.
is_pattern: true
builds_on: [breadth-first-search, backtracking]
position: 110
text: |
  lesson: graphs
  number-of-islands
  clone-graph
  surrounded-regions
  two-oceans
  redundant-connection
