title: Breadth-first search
summary: Spread out one step at a time, so that the first route to arrive is a shortest one.
is_pattern: true
builds_on: [trees]
position: 90
text: |
  lesson: breadth-first-search
  fewest-rolls
  tree-levels
  flood-fill
  maze-shortest-path
  message-route
  knight-moves
  spreading-fire
  snakes-and-ladders
  snakes-and-ladders-route
  two-teams
  task-order
  combination-lock
  snakes-and-ladders-k-faces
  word-ladder
  fewest-walls
  keys-and-doors
  expected-turns
