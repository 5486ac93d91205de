slug: number-of-islands
difficulty: medium
topics: [Graph, Depth-first search, Breadth-first search, Matrix, Union-find]
link: {title: LeetCode 200, url: "https://leetcode.com/problems/number-of-islands/"}
also_called: [Count Islands, Island Count, Connected Components in a Grid]
signature:
  name: numIslands
  parameters:
    - {name: grid, type: "char[][]"}
  returns: int
generated: {count: 20, seed: 1}
traps:
  joins-corners:
    solutions: [wrong_answer/eight_neighbours.py]
    explanation: >-
      You join land that touches only at a corner. A cell has four neighbours here, not eight.
  only-down-and-right:
    solutions: [wrong_answer/down_and_right.py]
    explanation: >-
      You count an island more than once if part of it lies up or to the left of the rest. The scan
      goes down and right, but the walk over an island needs all four directions.
  wraps-round:
    solutions: [wrong_answer/wraps_round.py]
    explanation: >-
      You join land at opposite edges of the map. In Python an index of -1 is the last item, and
      raises no error. Check that the row and column are at least 0.
  sees-no-land:
    solutions: [wrong_answer/compares_with_number.py]
    explanation: >-
      You find no islands on any map. The cells are characters, so compare them with the character
      `"1"`, not the number 1.
  marks-too-late:
    solutions: [time_limit_exceeded/slow.py]
    explanation: >-
      Your time explodes on a solid block of land, as it does when a cell is marked only on leaving
      the queue. Until then each neighbour adds it again, and every copy adds more. Mark a cell as
      you add it.
  walks-islands-again:
    solutions: [time_limit_exceeded/brute_force.py]
    explanation: >-
      Your time grows with the square of an island's size, as it does when the island is walked
      afresh from each of its cells. Keep one set of marks for the whole map.
drawing:
  name: grid
  cells:
    "0": {look: blue, means: Water}
    "1": {look: green, means: Land}
hints:
  - >-
    Scan the map until you meet land. That is one island. How can you avoid counting it again at its
    next cell?
  - >-
    Before the scan goes on, visit all the land that you can walk to, and mark it.
  - >-
    Keep a stack or queue of cells whose neighbours you have yet to look at. The answer is the
    number of times that the scan has to start such a walk.
editorial:
  insight: |
    **Count an island at its first cell, and then sink it.** Once all of it has turned to water, the
    scan cannot meet it again. Any land that the scan still finds belongs to a new island.
  pattern: |
    **Connected components.** Start a search from each node that no earlier search has reached, and
    count the starts. A grid is a graph whose edges need not be stored.
  walkthrough:
    title: Two walks
    input: grid = [["1", "0", "1", "0"], ["1", "1", "1", "0"], ["0", "0", "0", "1"]]
    answer: 2
    text: |
      Cells are `(row, column)`.

      | The scan is at | It finds | Cells sunk | Islands |
      | :-- | :-- | :-- | --: |
      | (0, 0) | Land | (0, 0), (1, 0), (1, 1), (1, 2), (0, 2) | 1 |
      | (0, 2) | Water, by now | | 1 |
      | (2, 3) | Land | (2, 3) | 2 |
  approaches:
    - title: Walk from every cell
      idea: |
        Name each island by its first cell. Finding that name afresh for every cell is too slow on a
        large island.
      steps:
        - From each land cell, collect all the cells of its island.
        - Note the first of them, and count how many different first cells there are.
      time: $O((mn)^2)$, for $m$ rows and $n$ columns.
      space: $O(mn)$
      solutions: [time_limit_exceeded/brute_force.py]
    - title: Sink each island
      idea: |
        The order of the walk does not matter, so a stack, a queue or recursion will do. Recursion
        can go 90,000 calls deep. That fits here, but not in every program's stack.
      steps:
        - Scan the cells. At a land cell, count an island, sink the cell and push it.
        - Pop a cell. Sink and push each of its neighbours that is land.
        - When the stack is empty, go on with the scan.
      time: $O(mn)$, as each cell is pushed at most once.
      space: $O(mn)$, for the stack.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Do corners join? May I change the grid?" If not, keep a table of visited
      cells.
    - >-
      **Explain the nested loops.** "A walk can be long, but all the walks together touch each cell
      once."
  traps:
    - title: Looking only down and right
      input: grid = [["0", "1"], ["1", "1"]]
      answer: 1
      text: The walk from the top misses the bottom left, which is then counted as a second island.
    - title: Marking on the way out
      text: >-
        If a cell is marked only when it leaves a queue, and is not checked then, it enters once for
        every shortest walk to it. On 20 by 20 cells of land, that is billions of times.
  edge_cases:
    - title: No land
      input: grid = [["0", "0"]]
      answer: 0
      text: No walk ever starts.
  follow_ups:
    - title: Land that appears a cell at a time
      problem: redundant-connection
      text: >-
        Use union-find. Each new cell adds an island, and each join of two different sets removes
        one.
  practise_next:
    - title: Regions that reach the edge
      problem: surrounded-regions
      text: The same walk, started from the border alone.
