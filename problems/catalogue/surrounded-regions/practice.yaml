slug: surrounded-regions
difficulty: medium
topics: [Graph, Depth-first search, Breadth-first search, Matrix]
link: {title: LeetCode 130, url: "https://leetcode.com/problems/surrounded-regions/"}
also_called: [Capture Regions, Replace O's with X's]
signature:
  name: solve
  parameters:
    - {name: board, type: "char[][]"}
  returns: void
  result: board
generated: {count: 20, seed: 1}
traps:
  spares-only-the-border:
    solutions: [wrong_answer/captures_all_inside.py]
    explanation: >-
      You capture every stone that is not itself on the border. A stone is also safe if a chain of
      `"O"` joins it to the border.
  single-stones-only:
    solutions: [wrong_answer/four_neighbours.py]
    explanation: >-
      You capture a stone only if all four of its neighbours are `"X"`. A larger region can be
      surrounded too, so decide for the whole region at once.
  escapes-by-corners:
    solutions: [wrong_answer/eight_neighbours.py]
    explanation: >-
      You spare stones that touch a safe one only at a corner. A cell has four neighbours here, not
      eight.
  captures-safe-stones:
    solutions: [wrong_answer/captures_safe_stones.py]
    explanation: >-
      You capture the safe stones too. If you mark them, check the last pass: a mark that has just
      been turned back into `"O"` must not then be turned into `"X"`. Use `else`.
  changes-nothing:
    solutions: [wrong_answer/new_board.py]
    explanation: >-
      Your code leaves the caller's board as it was. If you build a new board, copy it into the
      cells of the old. Check also that you compare with the letter `"O"`, and not with a zero.
  searches-from-every-stone:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      Your time grows with the square of a surrounded region's size, as it does when each stone
      looks for the border afresh. Search once, from the border inwards.
drawing:
  name: grid
  cells:
    X: {look: wall, means: Your stone}
    O: {look: amber, means: Your rival's stone}
hints:
  - >-
    To show that a stone is surrounded, you must see its whole region. Which stones can you tell at
    a glance are safe?
  - >-
    A stone on the border is safe, and so is any stone that is joined to a safe one. No other is.
  - >-
    Search from every `"O"` on the border, and give the stones that you reach a third letter. Then
    one pass over the board can settle every cell.
editorial:
  insight: |
    **Find what survives, and capture the rest.** The safe stones are just those that can be reached
    from an `"O"` on the border. One search, started from all of those, finds them.
  pattern: |
    **Search from the goal.** When many cells ask "can I reach the edge?", start at the edge and see
    which cells it reaches.
  walkthrough:
    title: Mark, then sweep
    input: |
      board = [["X", "X", "X", "X", "X"],
               ["X", "O", "X", "O", "X"],
               ["X", "O", "X", "X", "X"],
               ["X", "O", "X", "X", "X"]]
    answer: |
      [["X", "X", "X", "X", "X"],
       ["X", "O", "X", "X", "X"],
       ["X", "O", "X", "X", "X"],
       ["X", "O", "X", "X", "X"]]
    text: |
      The only `O` on the border is in row 3. The search climbs from there, and writes `S` for safe.

      | Row | At first | After the search | After the sweep |
      | :-- | :-- | :-- | :-- |
      | 0 | `XXXXX` | `XXXXX` | `XXXXX` |
      | 1 | `XOXOX` | `XSXOX` | `XOXXX` |
      | 2 | `XOXXX` | `XSXXX` | `XOXXX` |
      | 3 | `XOXXX` | `XSXXX` | `XOXXX` |
  approaches:
    - title: Ask each stone
      idea: |
        Follow the rule for one stone at a time. A large surrounded region is then searched once for
        each of its stones, which is too slow.
      steps:
        - From each `"O"`, search until you reach the border or run out of stones.
        - Capture every stone whose search ran out.
      time: $O((mn)^2)$, for $m$ rows and $n$ columns.
      space: $O(mn)$
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: Search from the border
      idea: |
        A third letter on the board says both "visited" and "safe".
      steps:
        - Push every cell of the border onto a stack.
        - Pop a cell. If it holds `"O"`, write `"S"` there and push its neighbours.
        - When the stack is empty, turn each `"S"` into `"O"`, and everything else into `"X"`.
      time: $O(mn)$, as each stone pushes its neighbours at most once.
      space: $O(mn)$, for the stack.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Do corners join? May I put a temporary letter on the board?"
    - >-
      **Turn the question round.** "Surrounded means not joined to the border, so I will find what
      is joined to it."
  traps:
    - title: Looking only at the neighbours
      input: board = [["X", "X", "X", "X"], ["X", "O", "O", "X"], ["X", "X", "X", "X"]]
      answer: [["X", "X", "X", "X"], ["X", "X", "X", "X"], ["X", "X", "X", "X"]]
      text: Neither stone has `"X"` on all four sides, yet together they are surrounded.
    - title: Capturing during the search
      text: >-
        A search from the inside may meet a dead end before it finds the way out. Nothing can be
        captured until the whole region has been seen.
  edge_cases:
    - title: No inner cells
      input: board = [["X", "O", "X"], ["X", "X", "X"]]
      answer: [["X", "O", "X"], ["X", "X", "X"]]
      text: With fewer than three rows or columns, every cell is on the border.
  practise_next:
    - title: Two borders
      problem: two-oceans
      text: Search inwards twice, and see where the searches overlap.
