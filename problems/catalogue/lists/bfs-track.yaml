title: The BFS track
summary: >-
  A week of breadth-first search, from a line of squares to a maze with keys. Each problem adds
  one idea to those before it.
text: |
  # Day 1: The queue
  lesson: board-game-as-a-graph
  fewest-rolls
  tree-levels

  # Day 2: Grids and routes
  flood-fill
  maze-shortest-path
  message-route

  # Day 3: Other moves, many starts
  knight-moves
  spreading-fire

  # Day 4: Snakes and Ladders
  snakes-and-ladders
  snakes-and-ladders-route

  # Day 5: More than distances
  two-teams
  task-order

  # Day 6: Graphs too large to write down
  combination-lock
  snakes-and-ladders-k-faces
  word-ladder

  # Day 7: Beyond the plain queue
  fewest-walls
  keys-and-doors
  expected-turns
