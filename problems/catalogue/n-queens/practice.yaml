slug: n-queens
difficulty: hard
topics: [Backtracking, Recursion]
link: {title: LeetCode 51, url: "https://leetcode.com/problems/n-queens/"}
also_called: [N Queens, Eight Queens Puzzle, N-Queen Problem]
signature:
  name: solveNQueens
  parameters:
    - {name: n, type: int}
  returns: List<List<string>>
compare: any_order
traps:
  one-diagonal:
    solutions: [wrong_answer/falling_only.py, wrong_answer/rising_only.py]
    explanation: >-
      Your queens can attack each other along diagonals of one direction. Squares share a diagonal
      if they have the same `row - column`, and also if they have the same `row + column`.
  merges-diagonals:
    solutions: [wrong_answer/absolute_difference.py]
    explanation: >-
      You miss boards, as you take two parallel diagonals for one. `abs(row - column)` is the same
      on both sides of the main diagonal. Keep the sign, and add `n - 1` if you need an index.
  stops-at-the-first:
    solutions: [wrong_answer/first_only.py]
    explanation: >-
      You return only the first board that you find. Save it, take the last queen back, and go on.
  saves-no-copy:
    solutions: [wrong_answer/shared_board.py]
    explanation: >-
      You return the right number of boards, but they are all empty. That happens when you save the
      very board from which the search then removes its queens. Save a copy.
hints:
  - >-
    There are as many queens as rows, and no two can share one. What does that leave to choose?
  - >-
    Choose a column for each row in turn. If the new queen is attacked, no choice in the later rows
    can mend that.
  - >-
    Write `row + column` on each square of a small board, and then `row - column`. What stays the
    same along a diagonal?
  - >-
    Keep the taken columns, sums and differences in three sets. Add to them before you go on to the
    next row, and remove from them when you come back.
editorial:
  insight: |
    **Place one queen a row, and only where she is safe.** A clash never goes away, so refusing it
    early cuts off every board that would follow. Three numbers name the lines through a square:
    `column`, `row - column` and `row + column`.
  pattern: |
    **Backtracking with pruning.** Order the choices so that some rules hold by themselves, and test
    the others after each choice, not at the end.
  walkthrough:
    title: Every branch dies early
    input: n = 3
    answer: []
    text: |
      Squares are `(row, column)`. The search places only five queens in all.

      | Queens | Differences | Sums | Safe in the next row |
      | :-- | :-- | :-- | :-- |
      | (0, 0) | 0 | 0 | (1, 2) |
      | (0, 0), (1, 2) | 0, -1 | 0, 3 | None: (2, 1) has the sum 3 |
      | (0, 1) | -1 | 1 | None: (1, 0) has the sum 1, and (1, 2) the difference -1 |
      | (0, 2) | -2 | 2 | (1, 0) |
      | (0, 2), (1, 0) | -2, 1 | 2, 1 | None: (2, 1) has the difference 1 |
  approaches:
    - title: Try every order of columns
      idea: |
        Read from the top, the queens' columns are a permutation. That leaves only the diagonals to
        test. But for nine queens there are 362,880 permutations, and just 352 are right.
      steps:
        - List every permutation of the columns.
        - Keep it if the sums all differ, and the differences do too.
      time: $O(n \cdot n!)$
      space: $O(n)$, besides the answer.
      solutions: [brute_force/brute_force.py, accepted/brute_force.cpp]
    - title: Backtracking, row by row
      idea: |
        Test each queen as she is placed. For nine queens, the search then meets fewer than 9,000
        partial boards.
      steps:
        - If every row has a queen, write out the board.
        - Otherwise, try each square of the next row whose column, difference and sum are all free.
        - Take those three, recurse, and free them again.
      time: $O(n \cdot n!)$ at most, but pruning leaves a small and shrinking share of that.
      space: $O(n)$, besides the answer.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "All the boards, one, or only their number? Do mirror images count?"
    - >-
      **Shrink the search aloud.** "One queen a row gives $n^n$ boards. Different columns give $n!$.
      Testing diagonals as I go cuts most of those."
    - >-
      **Derive the keys.** "A step down and right keeps the difference. Down and left keeps the
      sum."
  traps:
    - title: Checking one diagonal
      input: n = 2
      answer: []
      text: >-
        Queens at `(0, 1)` and `(1, 0)` have different columns and differences. Only their sums show
        the clash.
    - title: Dropping the sign
      text: >-
        `(0, 1)` and `(3, 2)` do not attack each other, yet `abs(row - column)` is 1 for both.
  edge_cases:
    - title: No way at all
      input: n = 3
      answer: []
      text: Only 2 and 3 have no solution. The search finds that by itself.
  follow_ups:
    - title: Only count them
      text: >-
        Keep the three sets as bit masks of the next row's attacked squares. On going down a row,
        shift one diagonal mask left and the other right.
  practise_next:
    - title: Pruning on a grid
      problem: word-search
      text: A path is dropped at its first wrong letter.
