slug: spiral-matrix
difficulty: medium
topics: [Matrix, Array]
link: {title: LeetCode 54, url: "https://leetcode.com/problems/spiral-matrix/"}
also_called: [Spiral Order, Spiral Traversal, Snail Sort]
signature:
  name: spiralOrder
  parameters:
    - {name: matrix, type: "int[][]"}
  returns: List<int>
generated: {count: 20, seed: 1}
traps:
  doubles-back:
    solutions: [wrong_answer/doubles_back.py]
    explanation: >-
      When only one row or column is left, you go along it and then back again, so cells appear
      twice. Before the bottom and left sides, check that they are not the top and right ones.
  skips-the-middle:
    solutions: [wrong_answer/whole_rings_only.py]
    explanation: >-
      You stop when no whole ring is left, and miss a last row, column or cell. Go on while opposite
      bounds are equal, too.
  zero-looks-cut:
    solutions: [wrong_answer/zero_marks_cut.py]
    explanation: >-
      You turn or stop at a cell that holds 0, as if it were already cut. A 0 is a number like any
      other here. Keep track of cut cells apart from their numbers.
drawing: matrix
hints:
  - After the mower has gone once round the edge, what shape is left?
  - >-
    Keep the top, bottom, left and right bounds of what is left. Read its four sides, and move each
    bound inwards.
  - Try your code on a single row and on a single column. Is any cell read twice, or not at all?
editorial:
  insight: |
    **What is left is always a rectangle.** Read its outer ring, and the same problem remains with
    each side one step further in. Only the last ring needs care, as it may be one row or column.
  pattern: |
    **Peel a matrix in layers.** Four bounds can stand for a whole table of visited cells. Decide
    which side owns each corner before you write the loops.
  walkthrough:
    title: A ring, and then a column
    input: matrix = [[5, 1, 8], [2, 9, 4], [7, 3, 6], [10, 12, 11]]
    answer: [5, 1, 8, 4, 6, 11, 12, 10, 7, 2, 9, 3]
    text: |
      | Rows left | Columns left | Top | Right | Bottom | Left |
      | :-- | :-- | :-- | :-- | :-- | :-- |
      | 0 to 3 | 0 to 2 | 5, 1, 8 | 4, 6, 11 | 12, 10 | 7, 2 |
      | 1 to 2 | 1 only | 9 | 3 | Skipped | Skipped |
  approaches:
    - title: Follow the mower
      idea: |
        Do just what the statement says. It is as quick as the next approach, but has to remember
        every cell.
      steps:
        - Record the cell's number, and mark the cell as cut.
        - If the cell ahead is outside or cut, turn right.
        - Step forward, until no cell is uncut.
      time: $O(mn)$, for $m$ rows and $n$ columns.
      space: $O(mn)$, for the marks.
      solutions: [accepted/brute_force.py]
    - title: Four bounds
      idea: |
        Each side takes the corner at which it ends, except the left. The top takes both of its own.
      steps:
        - Read the top row, and then the rest of the right column.
        - >-
          If there are at least two rows and two columns, read the rest of the bottom row backwards,
          and the rest of the left column upwards.
        - Move all four bounds inwards, and repeat until two of them cross.
      time: $O(mn)$, as each cell is read once.
      space: $O(1)$, besides the answer.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Is the matrix always square? May I change it?"
    - >-
      **Test the thin shapes aloud.** "One cell, one row and one column are the ways that the middle
      can end without a whole ring."
  traps:
    - title: Coming back along the same row
      input: matrix = [[4, 7, 2]]
      answer: [4, 7, 2]
      text: The bottom row is the top row. Reading both would add 7 and 4 again.
  edge_cases:
    - title: One column
      input: matrix = [[3], [0], [8]]
      answer: [3, 0, 8]
      text: The top side is one cell, and the right side is all the rest.
  practise_next:
    - title: Move the rings
      problem: rotate-image
      text: Turn a square matrix in place.
