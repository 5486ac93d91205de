slug: two-oceans
difficulty: medium
topics: [Graph, Depth-first search, Breadth-first search, Matrix]
link: {title: LeetCode 417, url: "https://leetcode.com/problems/pacific-atlantic-water-flow/"}
also_called: [Pacific Atlantic Water Flow, Water Flow to Both Oceans]
signature:
  name: pacificAtlantic
  parameters:
    - {name: heights, type: "int[][]"}
  returns: List<List<int>>
compare: any_order
generated: {count: 20, seed: 1}
traps:
  stops-on-level-ground:
    solutions: [wrong_answer/strictly_higher.py]
    explanation: >-
      Your water cannot run between cells of equal height. Allow that step, and keep a record of
      visited cells so that the search does not go round in circles.
  runs-uphill:
    solutions: [wrong_answer/wrong_way.py]
    explanation: >-
      Your water runs uphill. A search that starts at the ocean follows the water backwards, so it
      must step to cells that are at least as high.
  only-towards-the-ocean:
    solutions: [wrong_answer/two_sweeps.py]
    explanation: >-
      Your water runs only up or left to the Pacific, and only down or right to the Atlantic. A
      route may wind, so one sweep over the map is not enough. Search in all four directions.
  either-ocean:
    solutions: [wrong_answer/either_ocean.py]
    explanation: >-
      You list cells that reach just one ocean. Keep a separate record for each ocean, and take the
      cells that are in both.
  searches-from-every-cell:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      On wide, level ground your time grows with the square of the number of cells, as it does when
      each starts a search of its own. Search uphill instead, once from each ocean.
drawing: matrix
hints:
  - >-
    Take one ocean at a time. Which cells certainly drain into it? What does that tell you about
    their neighbours?
  - >-
    If a cell drains into the Pacific, so does each neighbour that is at least as high.
  - >-
    Start a search from the whole Pacific shore at once, and climb. Do the same from the Atlantic
    shore, and compare the two sets of cells.
editorial:
  insight: |
    **Follow the water backwards.** There are up to 40,000 places for it to start, but only two
    for it to end. Climb from each ocean's shore to find all that drains into it. The answer is the
    cells that both climbs reach.
  pattern: |
    **Reverse the edges.** To find every node that can reach a goal, search once from the goal along
    reversed edges. If there are many goals, start from them all together.
  walkthrough:
    title: Two climbs
    input: heights = [[2, 3, 3], [4, 6, 1], [5, 2, 1]]
    answer: [[0, 1], [0, 2], [1, 1], [2, 0]]
    text: |
      The Pacific's climb starts with the top row and the left column, and adds only the 6. The
      Atlantic's starts with the bottom row and the right column. It adds the 6, and the 3 at
      `(0, 1)`, which is level with the corner.

      | Row | Column 0 | Column 1 | Column 2 |
      | :-- | :-- | :-- | :-- |
      | 0 | Pacific | **Both** | **Both** |
      | 1 | Pacific | **Both** | Atlantic |
      | 2 | **Both** | Atlantic | Atlantic |
  approaches:
    - title: Pour water on every cell
      idea: |
        Follow the water down from each cell in turn. On a wide, flat floor every search covers the
        same ground, which is too slow.
      steps:
        - From the cell, visit all that water can reach.
        - Keep the cell if that includes both shores.
      time: $O((mn)^2)$, for $m$ rows and $n$ columns.
      space: $O(mn)$
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: Climb from each ocean
      idea: |
        One function serves both oceans. Only its starting cells differ.
      steps:
        - Mark the cells of one shore, and push them onto a stack.
        - Pop a cell. Mark and push each unmarked neighbour that is at least as high.
        - Do the same from the other shore, with marks of its own.
        - Return the cells that have both marks.
      time: $O(mn)$, as each climb visits a cell at most once.
      space: $O(mn)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Does water cross level ground? Can it run diagonally?"
    - >-
      **Say why a memo is not enough.** "Level cells depend on each other, so I could store an
      answer for one before the other is known. Searching from the oceans avoids that."
  traps:
    - title: A route that turns back
      input: heights = [[9, 9, 9, 9], [9, 5, 4, 9], [9, 9, 3, 9], [1, 2, 2, 9]]
      answer: |
        [[0, 0], [0, 1], [0, 2], [0, 3], [1, 0], [1, 1], [1, 2], [1, 3],
         [2, 0], [2, 1], [2, 2], [2, 3], [3, 0], [3, 1], [3, 2], [3, 3]]
      text: >-
        From the 5, water reaches the Pacific by running right, down and then left. A table filled
        from the top left misses that.
  edge_cases:
    - title: One row
      input: heights = [[8, 0, 8]]
      answer: [[0, 0], [0, 1], [0, 2]]
      text: Every cell is on both shores, however low it is.
  practise_next:
    - title: Another search from the edge
      problem: surrounded-regions
      text: Find what the border can reach, and change the rest.
