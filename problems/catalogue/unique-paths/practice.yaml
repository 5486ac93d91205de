slug: unique-paths
difficulty: medium
topics: [Dynamic programming, Maths]
link: {title: LeetCode 62, url: "https://leetcode.com/problems/unique-paths/"}
also_called: [Grid Paths, Lattice Paths, Robot in a Grid]
signature:
  name: uniquePaths
  parameters:
    - {name: m, type: int}
    - {name: n, type: int}
  returns: int
generated: {count: 20, seed: 1}
drawing: {name: grid, rows: m, columns: n, start: [0, 0], goal: [-1, -1]}
traps:
  one-move-too-many:
    solutions: [wrong_answer/one_move_too_many.py]
    explanation: >-
      You count the paths on a board with one more row and one more column. The counter starts on a
      square, so it makes only `m - 1` moves down and `n - 1` moves right.
  factorials-overflow:
    solutions: [rejected/factorials_overflow.py]
    explanation: >-
      You are right on small boards, but fail on paths of over 20 moves, where a factorial overflows
      64 bits. Divide as you go, or count by adding, where no value is larger than the answer.
  divides-too-soon:
    solutions: [wrong_answer/divides_too_soon.py]
    explanation: >-
      You round each fraction of the formula down before you multiply by it. Multiply the running
      result first, and then divide, which is always exact.
  swaps-the-sides:
    solutions: [run_time_error/swaps_the_sides.py]
    explanation: >-
      Your code crashes unless the board is square, as it does when the table is made with its sides
      swapped. It needs `m` rows, each of `n` entries.
  walks-every-path:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      Your time grows with the number of paths, as it does when a recursion works out the same
      square again and again. Store each square's count the first time.
hints:
  - From which squares can the counter make its last move?
  - >-
    Write in each square the number of paths that reach it. What goes in the top row and the left
    column?
  - Every other square is the sum of the one above and the one to its left. Fill them row by row.
editorial:
  insight: |
    **A path enters a square from above or from the left.** It cannot do both, so the square's count
    is the sum of those two counts.
  pattern: |
    **A table with two indices.** When a smaller question takes two numbers to describe, fill a grid
    in an order that has each entry's sources ready. If they lie in this row and the last, one or
    two rows are enough.
  walkthrough:
    title: The paths to each square
    input: m = 3, n = 4
    answer: 10
    text: |
      Only a straight path reaches a square of the top row or the left column.

      | | Column 0 | Column 1 | Column 2 | Column 3 |
      | :-- | --: | --: | --: | --: |
      | Row 0 | 1 | 1 | 1 | 1 |
      | Row 1 | 1 | 2 | 3 | 4 |
      | Row 2 | 1 | 3 | 6 | **10** |
  approaches:
    - title: Walk every path
      idea: |
        Try both moves from every square. Each path is found by itself, and there may be nearly two
        billion.
      steps:
        - On the last square, count one path.
        - Otherwise go on to the right and downwards, as far as the board allows.
      time: $O((m + n) P)$, for $P$ paths.
      space: $O(m + n)$, for the recursion.
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: One row of counts
      idea: |
        Overwrite one row from left to right. Just before an entry changes, it holds the square
        above, and its neighbour holds the square to the left.
      steps:
        - Start with a row of ones.
        - For each further row, add to each entry the one on its left.
        - Return the last entry.
      time: $O(mn)$
      space: $O(n)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
    - title: Choose the moves down
      idea: |
        Every path has $m + n - 2$ moves, and is fixed by which $m - 1$ of them go down. So the
        answer is $\binom{m + n - 2}{m - 1}$. Whole factorials overflow, so build it step by step.
      steps:
        - Start with 1, in a 64-bit integer.
        - For $i$ from 1 to $m - 1$, multiply by $n - 1 + i$, and then divide by $i$.
      time: $O(m)$
      space: $O(1)$
  interview:
    - >-
      **Draw the table.** Fill a small board by hand, then point out that one row is enough.
    - >-
      **Offer the formula too.** "It is quicker, but the table still works if squares are blocked."
  traps:
    - title: Squares, not moves
      input: m = 2, n = 2
      answer: 2
      text: There is one move down and one move right. Two of each would give 6.
    - title: Overflow on the way
      input: m = 17, n = 17
      answer: 601080390
      text: The answer fits in 32 bits, but the formula's last product is 16 times as large.
  edge_cases:
    - title: One row
      input: m = 1, n = 5
      answer: 1
      text: The first row of ones is already the last.
  follow_ups:
    - title: Blocked squares
      text: Give each a count of 0. The top row and the left column are then no longer all ones.
  practise_next:
    - title: A grid of prefixes
      problem: longest-common-subsequence
      text: The rows and columns are positions in two strings.
