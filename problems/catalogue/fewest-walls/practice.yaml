slug: fewest-walls
difficulty: hard
topics: [Breadth-first search, Matrix, Shortest path]
also_called: [Minimum Obstacle Removal to Reach Corner, 0-1 BFS, LeetCode 2290]
signature:
  name: fewestWalls
  parameters:
    - {name: grid, type: "string[]"}
  returns: int
generated: {count: 32, seed: 1}
traps:
  fewest-steps:
    solutions: [wrong_answer/plain_bfs.py]
    explanation: >-
      You settle cells in order of steps, not of walls, so you count the walls on a short route when
      a longer one has fewer. Put a free step at the front of the queue, and a wall at the back.
  never-turns-back:
    solutions:
      - wrong_answer/right_and_down.py
      # It gives the same answer on every grid: the goal first leaves its queue by a direct route.
      - wrong_answer/stops_at_first_arrival.py
      - wrong_answer/never_up.py
      - wrong_answer/never_left.py
    explanation: >-
      The routes that you count never go up, or never go left. That comes of a missing direction,
      of a table filled from the top left corner, or of a plain queue that stops as soon as it
      reaches the goal. The cheapest route can wind in all four directions.
  start-is-free:
    solutions: [wrong_answer/start_is_free.py]
    explanation: >-
      You do not count a wall in the top left cell. No step leads into it, so its cost must be there
      from the start.
  goal-is-free:
    solutions: [wrong_answer/goal_is_free.py]
    explanation: >-
      You do not count a wall in the bottom right cell. Pay for a cell as you enter it, not as you
      leave it.
  diagonal-steps:
    solutions: [wrong_answer/diagonal_steps.py]
    explanation: >-
      You slip between two walls that touch at a corner. A step goes up, down, left or right, and
      never diagonally.
  wraps-round-the-edge:
    solutions: [wrong_answer/negative_index.py]
    explanation: >-
      You step off the top or the left of the grid, and come back on the other side. In Python an
      index of -1 is the last item, so test the lower bounds too.
  depth-first:
    solutions: [wrong_answer/depth_first.py]
    explanation: >-
      You keep the count with which a depth-first search first reaches a cell, and that need not be
      the lowest. Always go on from a cell with the fewest walls so far.
  sweeps-until-settled:
    solutions: [time_limit_exceeded/sweeps.py, time_limit_exceeded/sweeps.cpp]
    explanation: >-
      A winding route costs you far more than a straight one, as it does when the same cells are
      improved again and again. Take cells in order of their cost, and each is settled once.
timer_minutes: 30
drawing:
  name: grid
  cells: {"#": {look: wall, means: Wall}}
  start: [0, 0]
  goal: [-1, -1]
hints:
  - >-
    Which cells can you reach without knocking down any wall? And given those, which with exactly
    one?
  - >-
    This is a shortest path in which a step costs 0 or 1. Plain breadth-first search takes cells in
    order of steps. In which order do you need them?
  - >-
    Dijkstra's algorithm would do. But look at what waits in its heap: how many different costs can
    be there at one time?
  - >-
    Use a double-ended queue. A neighbour that is open costs the same as the current cell, and joins
    at the **front**. A wall costs one more, and joins at the **back**.
editorial:
  insight: |
    **Measure distance in walls, not in steps.** Entering an open cell costs 0, and entering a wall
    costs 1. A best route never visits a cell twice, so there is no need to remember which walls are
    down: the state is just the cell.

    Breadth-first search is right only because its queue is sorted by distance. A free step breaks
    that order if it joins at the back. Let it join at the front, and the order holds again.
  pattern: |
    **0-1 breadth-first search.** Look for a shortest path where some moves are *free* and the
    others all cost the same: fewest walls, fewest turns, fewest edges to reverse. It is Dijkstra's
    algorithm with a double-ended queue for a heap.
  walkthrough:
    title: The search, wall by wall
    input: grid = ["..#.", "#.#.", "###.", "..#."]
    answer: 1
    text: |
      Each round first spreads through all that is free, and only then breaks walls. Cells are
      written as (row, column).

      | Walls | Walls broken to get here | Open cells behind them |
      | :-- | :-- | :-- |
      | 0 | | (0, 0), (0, 1), (1, 1) |
      | 1 | (0, 2), (1, 0), (1, 2), (2, 1) | (0, 3), (1, 3), (2, 3), **(3, 3)**, (3, 0), (3, 1) |

      The goal is three free steps beyond the wall at (1, 2). Those steps join at the front of the
      queue, so the goal comes out before any cell that costs 2.
  approaches:
    - title: Dijkstra's algorithm
      idea: |
        When steps differ in cost, always go on from the cheapest cell that is waiting. A heap finds
        it. No step has a negative cost, so nothing that comes out later can lead to a cheaper way
        there.

        In general, a node that is waiting can still get a better offer. Here it cannot: a cell
        costs the same from every side, and the first neighbour to come out is the cheapest. So a
        cell can be marked as it joins the heap.
      steps:
        - Put the top left cell in a heap, with the count 1 if it is a wall and 0 if not. Mark it.
        - Take the cell with the lowest count. If it is the bottom right one, return that count.
        - >-
          Mark each neighbour that is not marked yet, and add it with this count, plus one if it is
          a wall.
        - Go back to step 2. The heap cannot run out first, as every cell can be reached.
      time: $O(hw \log(hw))$ for $h$ rows and $w$ columns. Each cell passes through the heap once.
      space: $O(hw)$, for the marks and the heap.
      solutions:
        - accepted/dijkstra.py
        - accepted/dijkstra.java
        - accepted/dijkstra.cpp
        - accepted/dijkstra.js
    - title: 0-1 breadth-first search
      idea: |
        When a cell with the count $k$ comes out, everything that is waiting costs $k$ or $k + 1$,
        and so does everything that it adds. Two values need no heap. Keep the $k$s at the front of
        a double-ended queue and the $(k + 1)$s at the back, and it is always sorted.

        The code compares the new count with the best so far, where a visited mark would do for this
        grid. Keep that habit: when the cost belongs to the *step* and not to the cell, a waiting
        node can still be improved.
      steps:
        - >-
          Give the top left cell the count 1 if it is a wall and 0 if not, and queue it. Every other
          count is infinite.
        - Take the cell at the front. If it is the bottom right one, return its count.
        - >-
          For each neighbour, add its cost to this count. If that is less than its own count, write
          it there.
        - >-
          Queue each neighbour that improved: at the **front** if it is open, at the **back** if it
          is a wall. Go back to step 2.
      time: $O(hw)$. Each cell is queued once, and has four neighbours.
      space: $O(hw)$, for the counts and the queue.
      solutions:
        - accepted/deque_bfs.py
        - accepted/deque_bfs.java
        - accepted/deque_bfs.cpp
        - accepted/deque_bfs.js
  interview:
    - >-
      **Ask about the corners.** "Can the start or the goal be a wall? Can I move in all four
      directions?"
    - >-
      **Name the weights.** "Cells are nodes. An edge costs 1 if it enters a wall, and 0 if not."
    - >-
      **Say why the simpler ideas fail.** "Plain BFS minimises steps. A table from the top left
      misses routes that go up or left."
    - >-
      **Start with Dijkstra, then improve it.** "The heap only ever holds two different values, so a
      deque can replace it."
    - >-
      **State the invariant.** "The deque is sorted, and its two ends differ by at most one." That
      is the whole proof.
  traps:
    - title: Using a plain queue
      input: grid = [".#...", ".#.#.", "...#."]
      answer: 0
      text: >-
        The shortest routes take six steps, and each breaks a wall. The free route takes ten, and a
        plain search has marked its cells long before it gets there.
    - title: Only going right and down
      input: grid = ["...", "##.", "...", ".##", "..."]
      answer: 0
      text: >-
        The free route crosses the middle row from right to left. A table that looks only above and
        to the left answers 1.
    - title: Forgetting the first cell
      input: grid = ["#.", ".."]
      answer: 1
      text: >-
        Costs are paid on entering a cell, and you never enter the first. Its count must start at 1.
    - title: An index of -1
      input: grid = ["...", "###", "..."]
      answer: 1
      text: >-
        In Python, the row above row 0 is the last row. Without a test of the lower bound you step
        round the wall, and answer 0.
  edge_cases:
    - title: One cell, and it is a wall
      input: grid = ["#"]
      answer: 1
      text: It is both the start and the goal, and counts once.
    - title: A single row
      input: grid = [".##.#"]
      answer: 3
      text: There is no choice, and every wall counts.
    - title: Nothing but walls
      input: grid = ["###", "###"]
      answer: 4
      text: The shortest route is the best, and it has $h + w - 1$ cells.
  follow_ups:
    - title: Fewest steps, with at most k walls
      problem: keys-and-doors
      text: >-
        Now two numbers matter, so one moves into the state: search breadth first over (cell, walls
        broken). It is the same move as carrying keys.
    - title: Walls of different strength
      text: >-
        With any costs, use Dijkstra's algorithm. With costs up to a small $c$, keep $c + 1$ queues
        and use them in turn.
    - title: Which walls?
      problem: message-route
      text: Remember the cell from which each count was written, and walk back from the goal.
  practise_next:
    - title: Walls that stay up
      problem: maze-shortest-path
      text: Write the plain search again, and see how few lines differ.
    - title: A state with two parts
      problem: keys-and-doors
      text: Every step costs the same again, but the cell alone no longer says where you can go.
