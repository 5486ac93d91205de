slug: rotate-image
difficulty: medium
topics: [Matrix, Array]
link: {title: LeetCode 48, url: "https://leetcode.com/problems/rotate-image/"}
also_called: [Rotate Matrix, Rotate a Matrix by 90 Degrees]
signature:
  name: rotate
  parameters:
    - {name: matrix, type: "int[][]"}
  returns: void
  result: matrix
generated: {count: 20, seed: 1}
traps:
  not-in-place:
    solutions: [wrong_answer/new_matrix.py]
    explanation: >-
      Your code leaves the caller's matrix as it was. If you build a new one, returning it does not
      help, and `matrix = turned` only points your own variable elsewhere. Assign to the cells instead.
      If you already do, check that no later move undoes an earlier one.
  wrong-way-round:
    solutions: [wrong_answer/anticlockwise.py]
    explanation: >-
      You turn the picture anticlockwise: its top row ends up on the left. With two flips, transpose
      first and then reverse each row, not the order of the rows. With four cells at a time, the top
      left must take its number from the bottom left.
  only-mirrored:
    solutions: [wrong_answer/swaps_twice.py]
    explanation: >-
      Your rows come out reversed, but never become columns. A transposition that visits every cell
      does this: it swaps each pair twice, and so puts it back. Swap only where `column > row`.
  only-transposed:
    solutions: [wrong_answer/only_transposes.py]
    explanation: >-
      Your rows become columns, but the top row ends up on the left: that is a flip, not a turn.
      Reverse each row afterwards. If you meant to, check that you reverse the row itself and not a
      copy, and that your swaps stop at its middle.
  reads-what-it-overwrote:
    solutions: [wrong_answer/shallow_copy.py, wrong_answer/shallow_copy_by_target.py]
    explanation: >-
      You read cells that you have already overwritten, so some numbers appear twice and others are
      lost. A copy of the outer list does not help, as it shares its rows with the original. Copy
      each row, or move numbers by swapping them.
  skips-the-middle:
    solutions: [wrong_answer/skips_the_middle.py]
    explanation: >-
      When the side is odd, your middle row and middle column stay where they are. If you turn four
      cells at a time from the top left quarter, round its height down and its width up.
drawing: matrix
hints:
  - >-
    Follow one row through the turn. Which column does it become? Write down where the cell at
    `(row, column)` lands.
  - >-
    Moving a number straight to its place overwrites another that has yet to move. A swap loses
    nothing. Which rearrangements of a square are made of swaps alone?
  - >-
    A flip is, and two flips make a turn. Flip the picture across its main diagonal, and compare the
    result with what you want.
editorial:
  insight: |
    **A turn is two flips.** The cell at $(r, c)$ belongs at $(c, n - 1 - r)$. Transposing takes it
    to $(c, r)$, and reversing each row takes it on to $(c, n - 1 - r)$. A flip only swaps pairs of
    cells, so it needs no second matrix.
  pattern: |
    **Rearranging in place.** Write down where an index goes, and split that move into reversals or
    swaps, which overwrite nothing.
  walkthrough:
    title: Transpose, then reverse
    input: matrix = [[1, 2, 3], [8, 0, 4], [7, 6, 5]]
    answer: [[7, 8, 1], [6, 0, 2], [5, 4, 3]]
    text: |
      Follow the top row.

      | Row | At first | Transposed | Reversed |
      | :-- | :-- | :-- | :-- |
      | 0 | **1 2 3** | **1** 8 7 | 7 8 **1** |
      | 1 | 8 0 4 | **2** 0 6 | 6 0 **2** |
      | 2 | 7 6 5 | **3** 4 5 | 5 4 **3** |
  approaches:
    - title: Read from a copy
      idea: |
        With a copy to read from, every number can go straight to its place. The judge accepts this,
        but an interviewer will ask you to do without the copy.
      steps:
        - Copy every row.
        - Write the copy's number at `(row, column)` to `matrix[column][n - 1 - row]`.
      time: $O(n^2)$
      space: $O(n^2)$, for the copy.
      solutions: [accepted/brute_force.py]
    - title: Transpose, then reverse each row
      idea: |
        Transposing turns the top row into the left-hand column. Reversing each row then carries
        that column over to the right.
      steps:
        - Swap each cell above the main diagonal with its mirror image below.
        - Reverse each row.
      time: $O(n^2)$, which is the least possible, as nearly every cell must move.
      space: $O(1)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Is it always square? Clockwise? May I use a second matrix?"
    - >-
      **Derive the move from a corner.** "The top left goes to the top right, so $(r, c)$ goes to
      $(c, n - 1 - r)$."
    - >-
      **Test an odd and an even side**, with every number different.
  traps:
    - title: A new matrix under the old name
      input: matrix = [[1, 2], [4, 3]]
      answer: [[4, 1], [3, 2]]
      text: >-
        In Python, Java and JavaScript, `matrix = turned` changes what your variable points to. The
        caller still holds the old rows.
    - title: Swapping every pair twice
      input: matrix = [[0, 1], [0, 0]]
      answer: [[0, 0], [0, 1]]
      text: >-
        A loop over all cells swaps the 1 down at `(0, 1)`, and back up at `(1, 0)`.
  edge_cases:
    - title: One cell
      input: matrix = [[6]]
      answer: [[6]]
      text: There is nothing to swap, and no special case is needed.
  follow_ups:
    - title: One pass
      text: >-
        Four cells take each other's places, so they can move round with one spare variable. Start
        from each cell of the top left $\lfloor n/2 \rfloor$ rows and $\lceil n/2 \rceil$ columns.
    - title: Other turns
      text: >-
        For anticlockwise, transpose and then reverse the order of the rows. For a half turn,
        reverse both the order of the rows and each row.
