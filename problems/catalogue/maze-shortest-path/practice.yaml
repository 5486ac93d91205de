slug: maze-shortest-path
difficulty: medium
topics: [Breadth-first search, Matrix]
also_called:
  - Shortest Path in a Grid
  - Shortest Path in a Binary Maze
  - Labyrinth
  - Shortest Path to Get Food
  - LeetCode 1730
signature:
  name: shortestPath
  parameters:
    - {name: maze, type: "string[]"}
  returns: int
generated: {count: 36, seed: 1}
traps:
  depth-first:
    solutions: [wrong_answer/stack_for_queue.py, wrong_answer/first_route_found.py]
    explanation: >-
      You search depth first, and the first route that such a search finds need not be the shortest.
      Try every cell that is one step away before any that is two away: use a queue.
  counts-cells:
    solutions: [wrong_answer/starts_at_one.py]
    explanation: >-
      Your answer is one too large: it counts the cells of the route, with the start. Count steps,
      so the start has the count 0.
  counts-every-visit:
    solutions: [wrong_answer/one_step_for_each_cell.py]
    explanation: >-
      You add a step for each cell that leaves the queue, so you count the cells explored. Cells at
      the same distance share one count: give each its parent's count plus one.
  diagonals:
    solutions: [wrong_answer/eight_neighbours.py]
    explanation: >-
      You take diagonal steps. A step goes up, down, left or right, so a cell has four neighbours,
      not eight.
  never-turns-back:
    solutions: [wrong_answer/only_towards_the_exit.py]
    explanation: >-
      You only take steps that bring you nearer to the exit. Walls can force a route to lead away
      from it first, so try all four directions.
  wraps-round:
    solutions: [wrong_answer/negative_indexes.py]
    explanation: >-
      You walk off the top or left edge and come back on the far side. In Python, index -1 is the
      last item and not an error, so test for 0 as well.
  exit-is-a-wall:
    solutions: [wrong_answer/steps_only_on_dots.py]
    explanation: >-
      You never find the exit, as happens when a search steps only onto dots. The exit's cell is
      open too: test for a wall instead.
  never-impossible:
    solutions: [wrong_answer/returns_the_last_count.py]
    explanation: >-
      You return a count even when the exit cannot be reached. If the queue runs dry first, the
      answer is -1.
  marks-too-late:
    solutions: [time_limit_exceeded/marks_on_leaving.py]
    explanation: >-
      You mark a cell only when it leaves the queue, so several neighbours can queue it first, and
      every copy queues more. Mark it as it joins.
  tries-every-route:
    solutions: [time_limit_exceeded/backtracking.py]
    explanation: >-
      Your time rises with the number of routes, as it does when each cell is freed again on the way
      back. An open room has far too many routes for that. Breadth-first search needs only one visit
      to each cell.
drawing:
  name: grid
  cells:
    "#": {look: wall, means: Wall}
    S: {look: blue, means: Start}
    E: {look: green, means: Exit}
hints:
  - >-
    Which cells are exactly one step from the start? Once you know those, which are exactly two
    steps away?
  - >-
    Do not follow one route to its end. Grow all of them together, a step at a time: the first to
    reach the exit is a shortest one. A queue keeps the cells in that order.
  - >-
    Keep a count of steps for each cell, with 0 at the start. A cell that has a count has been
    visited, and its count will never improve.
  - >-
    Take a cell from the front of the queue. Each neighbour that is on the map, is not a wall and
    has no count gets this cell's count plus one, and joins the back. If the queue runs dry before
    the exit is reached, return `-1`.
editorial:
  insight: |
    **Explore in order of distance, and the first visit to a cell is the best.** There may be
    billions of routes to a cell, but what you can do next depends only on the cell. So keep one
    number for each: the fewest steps that reach it.

    Every step costs the same, so a plain queue keeps the cells in order of distance. Nothing is
    sorted, and nothing is visited twice.
  pattern: >-
    **Shortest path on a grid.** The signs are *fewest steps*, and moves that all cost the same.
    Cells are the nodes, and moves are the edges. It is a flood fill that writes a distance where
    the fill wrote a colour, and here only a queue will do.
  walkthrough:
    title: The search, step by step
    input: '["S..#.",".#...",".#.#.","...#E"]'
    answer: 7
    text: |
      Write 0 on the start. Then write 1 on its open neighbours, 2 on theirs, and so on, never
      writing on a cell twice.

      ```text
      0 1 2 # 6
      1 # 3 4 5
      2 # 4 # 6
      3 4 5 # 7
      ```

      The search goes both ways round the wall at once. The two arms meet at the 5 in the bottom
      row, and neither goes on, as every cell next to it has a number already. The long way round is
      never followed to the exit.

      The exit gets a 7. All cells within six steps were numbered before it, so there is no shorter
      route.
  approaches:
    - title: Breadth-first search
      idea: |
        Trying every route and keeping the shortest is right, but hopeless. Across an empty room of
        only 7 by 7 there are over 500 million routes from corner to corner that never cross
        themselves. Marking cells for good makes a depth-first search fast, but wrong: a long route
        can claim a cell that the short one needs.

        A queue mends that. Cells join at the back with a count one higher than the cell just taken
        from the front, so the counts in the queue never go down.

        **Why the first count is the best.** Say a cell is first reached with $k$ steps. A shorter
        route would arrive from a neighbour whose count is $k - 2$ or less. That neighbour left the
        queue earlier, and would have reached the cell first.
      steps:
        - Find `S`. Give it the count 0, and put it in a queue.
        - Take the cell at the front. If it is `E`, return its count.
        - Look at its four neighbours. Skip those that are off the map, are walls, or have a count.
        - >-
          Give each of the others this cell's count plus one, and add it to the queue. The counts
          double as the visited marks.
        - Go back to step 2. If the queue is empty, the exit cannot be reached, so return `-1`.
      time: >-
        $O(RC)$ for $R$ rows and $C$ columns. Each cell joins the queue at most once, and looks at
        four neighbours.
      space: $O(RC)$, for the counts and the queue.
      solutions: [accepted/bfs.py, accepted/bfs.java, accepted/bfs.cpp, accepted/bfs.js]
  interview:
    - >-
      **Check the rules first.** "Four directions or eight? Do I count steps or cells? What if there
      is no route?"
    - >-
      **Name the graph, and say why it is BFS.** "Open cells are nodes, and every step costs one, so
      the first visit is the shortest. Depth-first search would find a route, but not the best."
    - '**Say when you mark.** "As a cell joins the queue, so that it joins only once."'
    - >-
      **Loop over the four moves.** Four copies of one `if` are four places for a slip. Test the
      bounds before you read the cell.
    - >-
      **Finish with the cost and a test.** "Time and space are $O(RC)$." Then trace a maze whose
      exit is walled in.
  traps:
    - title: Searching depth first
      input: '["S..",".#.","E.."]'
      answer: 2
      text: >-
        Taking the newest cell first follows one route as far as it goes. A recursive search that
        tries right before down goes the whole way round the wall, and answers 6.
    - title: One step for every cell taken
      input: '["S.",".E"]'
      answer: 2
      text: >-
        A single counter that goes up whenever a cell leaves the queue answers 3, since both cells
        at distance 1 add to it. Store a count with each cell, or count whole levels.
    - title: Always heading for the exit
      input: '["S#E","..."]'
      answer: 4
      text: >-
        The first step has to lead away from the exit. That also defeats a table filled in one
        sweep, which works only if all moves go down or right.
    - title: Index -1
      input: '["S#E"]'
      answer: -1
      text: >-
        Left of column 0 is column -1, which Python reads as the last one. With no test for 0, the
        exit seems one step away.
    - title: Marking on the way out of the queue
      text: >-
        If nothing stops a second copy of a cell, each cell is queued once for every shortest route
        to it. The answers are right, but an empty room of 20 by 20 has over 35 billion such routes
        from corner to corner.
  edge_cases:
    - title: The exit is next door
      input: '["SE"]'
      answer: 1
      text: >-
        One step, although the route has two cells. And `E` is open ground, although it is not a
        dot.
    - title: No first step
      input: '["S#","#E"]'
      answer: -1
      text: The queue is empty after one cell.
    - title: A very long route
      text: >-
        One corridor winding through the largest maze takes over 5,000 steps. The number of rows
        plus the number of columns is no bound on the answer.
  follow_ups:
    - title: Return the route itself
      problem: message-route
      text: >-
        When a cell joins the queue, remember the cell that it was reached from. Walk those links
        back from the exit.
    - title: Walls that can be broken
      problem: fewest-walls
      text: If only broken walls count, moves cost 0 or 1, and the queue needs two ends.
    - title: Doors and keys
      problem: keys-and-doors
      text: >-
        Now what you can do next depends on what you carry, so a cell alone is no longer the state.
  practise_next:
    - title: Other moves
      problem: knight-moves
      text: Change the list of moves, and the same loop steers a knight.
    - title: Many starts
      problem: spreading-fire
      text: Put them all in the queue before the search begins.
