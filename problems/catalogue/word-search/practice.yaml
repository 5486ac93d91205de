slug: word-search
difficulty: medium
topics: [Backtracking, Matrix, Depth-first search, String]
link: {title: LeetCode 79, url: "https://leetcode.com/problems/word-search/"}
also_called: [Find a Word in a Grid, Word Exists in a Board]
signature:
  name: exist
  parameters:
    - {name: board, type: "char[][]"}
    - {name: word, type: string}
  returns: bool
generated: {count: 20, seed: 1}
traps:
  reuses-cells:
    solutions: [wrong_answer/reuses_cells.py]
    explanation: >-
      You accept a path that visits a cell twice. Mark each cell while it is on the path, and never
      step onto a marked one.
  keeps-marks:
    solutions: [wrong_answer/keeps_marks.py, wrong_answer/keeps_marks_of_one_start.py]
    explanation: >-
      A cell that a failed attempt went through stays closed, so you miss a path that needs it. A
      mark must mean "on the current path". Remove it when you back out of the cell.
  first-start-only:
    solutions: [wrong_answer/first_start_only.py]
    explanation: >-
      You give up after the first cell that holds the word's first letter. Return early only on
      success, and otherwise go on to the next cell.
  wraps-round:
    solutions: [wrong_answer/wraps_round.py]
    explanation: >-
      Your path can leave by the top or the left, and come back on the far side. In Python an index
      of -1 is the last item, and raises no error. Check that the row and column are at least 0.
  needs-one-more-step:
    solutions: [wrong_answer/needs_one_more_step.py]
    explanation: >-
      You miss a word whose last cell has no free neighbour. You notice that the word is complete
      only after a further step. Return as soon as the last letter matches.
drawing: {name: grid, cells: {a-z: plain, A-Z: plain}}
hints:
  - >-
    Suppose that your finger is on a cell with the right letter. What must be true of one of its
    neighbours?
  - >-
    Write a function that says whether the word, from a given letter on, can be traced from a given
    cell. Try it from every cell.
  - >-
    Mark a cell before you try its neighbours, and remove the mark afterwards. A cell that was a
    dead end for one path may be just what another needs.
editorial:
  insight: |
    **A cell is taken only while it is on the current path.** Follow matching letters depth first,
    and free each cell as you back out of it. Whether a cell leads anywhere depends on which cells
    the path has used, so a failure cannot be remembered by cell alone.
  pattern: |
    **Backtracking on a grid.** A flood fill asks which cells can be reached, and keeps its marks. A
    search for a path that must avoid itself undoes them, and may take exponential time. Small
    limits are the sign.
  walkthrough:
    title: A dead end, and the way out
    input: board = [["s", "a", "e"], ["a", "a", "x"]], word = "saaae"
    answer: true
    text: |
      Cells are `(row, column)`. This search tries right before down.

      | Path | Spells | Next |
      | :-- | :-- | :-- |
      | (0, 0) | s | Go right |
      | (0, 0), (0, 1), (1, 1), (1, 0) | saaa | No `e` is next to it. Free three cells |
      | (0, 0) | s | Go down |
      | (0, 0), (1, 0), (1, 1), (0, 1) | saaa | The `e` is to the right |

      The second path uses the same three cells, in the opposite order.
  approaches:
    - title: Keep every partial path
      idea: |
        Grow all matching paths together, a letter at a time. Nothing has to be undone, but all the
        paths are in memory at once, and none finishes early.
      steps:
        - Start a path at each cell that holds the first letter.
        - For each further letter, extend every path by every unused neighbour that holds it.
        - See whether any path is left.
      time: $O(mn \cdot 3^L \cdot L)$, for $m$ rows, $n$ columns and $L$ letters.
      space: $O(mn \cdot 3^L \cdot L)$
      solutions: [accepted/brute_force.py]
    - title: Backtracking
      idea: |
        Keep one path, and mark its cells on the board itself.

        Two cheap checks come first. They are not needed to pass, but save most of the work on a
        board that is nearly all one letter. The board must have enough of each letter. And a path
        can be traced from either end, so start with the end whose letter is rarer.
      steps:
        - Fail if the cell is off the board or holds the wrong letter. Succeed if it ends the word.
        - Overwrite the cell with a mark, and try the next letter on its four neighbours.
        - Put the letter back.
        - Try this from every cell.
      time: $O(mn \cdot 3^L)$, as each step after the first has at most three ways to go.
      space: $O(L)$, for the recursion.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Do diagonals count? May I change the board, if I restore it?"
    - >-
      **Say why there is no memo.** "The state is the cell, the letter and the set of used cells."
    - >-
      **Name the worst case.** "A board of one letter, and a word that differs only at its end."
  traps:
    - title: Stepping back
      input: board = [["n", "o", "x", "n"]], word = "non"
      answer: false
      text: Without marks, the search returns to the `n` that it started from.
    - title: Giving up after one start
      input: board = [["t", "x", "t", "o"]], word = "to"
      answer: true
      text: The first `t` fails, but the second does not.
  edge_cases:
    - title: One cell
      input: board = [["k"]], word = "k"
      answer: true
      text: The cell has no neighbours, so success must not wait for another step.
  practise_next:
    - title: Many words at once
      problem: word-search-many
      text: A trie lets one search follow all the words together.
    - title: Marks that stay
      problem: number-of-islands
      text: The same moves with no undoing take linear time.
