slug: snakes-and-ladders
difficulty: medium
topics: [Breadth-first search, Graph, Matrix]
signature:
  name: snakesAndLadders
  parameters:
    - {name: board, type: "int[][]"}
  returns: int
generated: {count: 65, seed: 1}
drawing: board
traps:
  no-zigzag:
    solutions: [wrong_answer/no_zigzag.py]
    explanation: >-
      You read every row from left to right. The numbers zig-zag: the second row from the bottom,
      the fourth and so on run from right to left.
  zigzag-from-top:
    solutions:
      - wrong_answer/zigzag_odd_rows_from_top.py
      - wrong_answer/zigzag_even_rows_from_top.py
    explanation: >-
      You decide a row's direction by counting from the top, which works for odd n or for even n,
      never for both. Count from the bottom row, which always runs from left to right.
  upside-down:
    solutions: [wrong_answer/upside_down.py]
    explanation: >-
      You read the board upside down. Square 1 is in the last row of `board`, and `board[0]` holds
      the highest squares.
  chained-jumps:
    solutions:
      - wrong_answer/chains_two_jumps.py
      - wrong_answer/chains_until_repeat.py
      - rejected/chains_in_a_loop.py
    explanation: >-
      You follow more than one jump in a roll. A roll ends where its jump ends, even if another
      snake or ladder starts on that square.
  marks-landing-square:
    solutions:
      - wrong_answer/marks_both_checks_both.py
      - wrong_answer/marks_both_checks_end.py
      - wrong_answer/marks_both_checks_landing.py
      - wrong_answer/marks_end_checks_both.py
    explanation: >-
      Your visited marks mix up landing on a square with ending a roll there. Where a jump starts,
      the two lead to different places, so one blocks the other. Mark and test only the square
      where the roll ends.
  optional-jump:
    solutions: [wrong_answer/optional_jump.py]
    explanation: >-
      You let the player stay on a square where a jump starts. A roll that lands there has only one
      outcome: the jump's end.
  ignores-snakes:
    solutions: [wrong_answer/ignores_snakes.py]
    explanation: >-
      You treat a snake as an ordinary square. Landing on a snake takes you down it, just as landing
      on a ladder takes you up.
  avoids-snakes:
    solutions: [wrong_answer/avoids_snakes.py]
    explanation: >-
      You leave out the rolls that land on a snake. Going down can be the quickest way to a ladder,
      so search those rolls like any other.
  wrong-die:
    solutions: [wrong_answer/die_of_five.py, wrong_answer/die_of_seven.py]
    explanation: >-
      Your die has the wrong number of faces. A roll moves 1 to 6 squares, both included: check the
      bounds of your loop.
  depth-first:
    solutions: [wrong_answer/depth_first_stack.py, wrong_answer/depth_first_recursive.py]
    explanation: >-
      You search depth first, and the first route that such a search finds need not be the shortest.
      Try every square that is one roll away before any that is two away: use a queue.
  roll-cap:
    solutions:
      - wrong_answer/gives_up_after_100_rolls.py
      - wrong_answer/gives_up_after_empty_board.py
    explanation: >-
      You give up after a set number of rolls, but snakes can make the best route far longer than on
      an empty board. Stop only when no new square can be reached.
  greedy-choice:
    solutions: [wrong_answer/greedy_furthest.py, wrong_answer/greedy_first_ladder.py]
    explanation: >-
      You commit to the roll that looks best now. A ladder or a long roll can carry you past a
      better ladder, so keep the outcome of all six rolls in the search.
  overwrites-better-count:
    solutions: [wrong_answer/overwrites_count.py]
    explanation: >-
      A square that is waiting in your queue has its count replaced by a later, larger one. Mark a
      square when it joins the queue, and keep its first count.
  top-left-goal:
    solutions: [wrong_answer/top_left_goal.py]
    explanation: >-
      You take the top-left cell for the goal. For odd n the top row runs from left to right, and
      the last square is at the top right.
  single-sweep:
    solutions: [wrong_answer/single_sweep.py]
    explanation: >-
      You work out the counts in one pass from square 1 upward. A snake can lower the count of a
      square that you have passed, and the squares after it never learn of that.
  goal-before-jump:
    solutions: [wrong_answer/goal_before_jump.py]
    explanation: >-
      You test for the last square before taking the jump. A ladder that ends on the last square
      wins too, so test the square where the roll ends.
  never-impossible:
    solutions: [wrong_answer/never_impossible.py]
    explanation: >-
      You return a count even when the last square cannot be reached. If the search runs out of
      squares, the answer is -1.
  never-marks:
    solutions: [time_limit_exceeded/never_marks.py]
    explanation: >-
      You search the same squares again and again, so on a board that cannot be won you never stop.
      Remember each square on which a roll has ended, and queue it only once.
  rolls-past-the-end:
    solutions: [run_time_error/rolls_past_the_end.py]
    explanation: >-
      You look up squares beyond the last one. Near the end of the board, fewer than six rolls are
      allowed.
