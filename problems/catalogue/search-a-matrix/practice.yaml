slug: search-a-matrix
difficulty: medium
topics: [Binary search, Matrix, Array]
link: {title: LeetCode 74, url: "https://leetcode.com/problems/search-a-2d-matrix/"}
also_called: [Search a 2D Matrix, Search in a Sorted Grid]
signature:
  name: searchMatrix
  parameters:
    - {name: matrix, type: "int[][]"}
    - {name: target, type: int}
  returns: bool
generated: {count: 20, seed: 1}
traps:
  swaps-rows-and-columns:
    solutions: [rejected/divides_by_rows.py]
    explanation: >-
      You read the wrong cells unless the matrix is square. A row is as long as the number of
      columns, so divide a position by that, not by the number of rows.
  skips-last-candidate:
    solutions: [wrong_answer/stops_early.py]
    explanation: >-
      You give up when one cell is left, without looking at it. If both ends belong to the range, go
      on while `low <= high`.
  misses-a-rows-start:
    solutions: [wrong_answer/row_before.py]
    explanation: >-
      You miss a target that is the first number of a later row. The row to search is the last that
      starts at or below the target, so check what your comparison does with an equal number.
  no-row-fits:
    solutions: [run_time_error/past_last_row.py]
    explanation: >-
      You read outside the matrix when the target is above every number. Check that your search
      stopped inside it before you look there.
drawing: matrix
hints:
  - Read the matrix as you would a page, row after row. What kind of list do you get?
  - >-
    You could search that list by halving, but copying it takes as long as reading every cell. Which
    row and column hold its item number `i`?
  - >-
    With `n` columns, item `i` is in row `i / n`, rounded down, and column `i % n`. Search the
    positions, and look each one up only when you need it.
editorial:
  insight: |
    **The matrix is one sorted list, cut into rows.** There is no need to join them. Dividing a
    position by the number of columns gives its row, and the remainder gives its column.
  pattern: |
    **Search a list that is never built.** Binary search needs only a way to get item number $i$. If
    arithmetic can find that item, the data may stay in the shape that it came in.
  walkthrough:
    title: Positions 0 to 7, in rows of four
    input: matrix = [[3, 6, 10, 15], [21, 28, 36, 45]], target = 21
    answer: true
    text: |
      | `low` | `high` | Middle | Row, column | Number there | So |
      | --: | --: | --: | :-- | --: | :-- |
      | 0 | 7 | 3 | 0, 3 | 15 | Too small |
      | 4 | 7 | 5 | 1, 1 | 28 | Too large |
      | 4 | 4 | 4 | 1, 0 | 21 | Found |
  approaches:
    - title: Look at every cell
      idea: |
        This passes at these limits, but it makes no use of the order, and misses the aim.
      steps:
        - Go through each row, and stop at a number that equals the target.
      time: $O(mn)$, for $m$ rows and $n$ columns.
      space: $O(1)$
      solutions: [accepted/brute_force.py, accepted/brute_force.cpp]
    - title: One search over all positions
      idea: |
        Two searches are just as quick, one for the row and one within it, as $\log m + \log n$ is
        $\log(mn)$. But a single search has fewer ends to get right.
      steps:
        - Let `low` and `high` be the positions 0 and $mn - 1$.
        - Divide the middle position by $n$, to get a row and a column.
        - Return `true` if that cell holds the target. Otherwise keep the half that still could.
        - When the range is empty, return `false`.
      time: $O(\log(mn))$
      space: $O(1)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask about the order.** "Does each row start above the end of the last, or are the rows and
      columns only sorted separately?" Those are different problems.
    - >-
      **Do not flatten it.** "A copy would cost $O(mn)$, so I translate positions as I go."
    - >-
      **Test a matrix that is not square.** A square one hides any mix-up of rows and columns.
  traps:
    - title: Dividing by the number of rows
      input: matrix = [[2, 4, 6]], target = 4
      answer: true
      text: Position 1 is row 0, column 1. Divided by the one row, it becomes a row that is missing.
  edge_cases:
    - title: Between two rows
      input: matrix = [[1, 2], [8, 9]], target = 5
      answer: false
      text: No row spans the target. To the single search, this is a gap like any other.
  follow_ups:
    - title: Rows and columns sorted separately
      text: >-
        Start at the top right. Step left from a number that is too large, and down from one that is
        too small. Each step rules out a column or a row, so it takes $O(m + n)$.
  practise_next:
    - title: Another sorted list in disguise
      problem: rotated-search
