slug: fewest-rolls
difficulty: easy
topics: [Breadth-first search, Graph, Array]
also_called: [Snake and Ladder Problem, Minimum Dice Throws, The Quickest Way Up]
signature:
  name: fewestRolls
  parameters:
    - {name: jumps, type: "int[]"}
  returns: int
generated: {count: 36, seed: 1}
traps:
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
      - wrong_answer/marks_both_checks_end.py
      - wrong_answer/marks_both_checks_landing.py
      - wrong_answer/marks_end_checks_both.py
    explanation: >-
      Your visited marks mix up landing on a square with ending a roll there. Where a jump starts,
      the two lead to different places, so one blocks the other. Mark and test only the square where
      the roll ends.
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
  misses-snakes-to-the-start:
    solutions: [wrong_answer/zero_is_no_jump.py]
    explanation: >-
      You treat a jump to square 0 as no jump. Squares count from 0 here, so only -1 marks an
      ordinary square.
  wrong-die:
    solutions: [wrong_answer/die_of_five.py, wrong_answer/die_of_seven.py]
    explanation: >-
      Your die has the wrong number of faces. A roll moves 1 to 6 squares, both included: check the
      bounds of your loop.
  depth-first:
    solutions: [wrong_answer/depth_first_stack.py]
    explanation: >-
      You search depth first, and the first route that such a search finds need not be the shortest.
      Try every square that is one roll away before any that is two away: use a queue.
  greedy-choice:
    solutions: [wrong_answer/greedy_furthest.py]
    explanation: >-
      You commit to the roll that looks best now. A ladder or a long roll can carry you past a
      better ladder, so keep the outcome of all six rolls in the search.
  single-sweep:
    solutions: [wrong_answer/single_sweep.py]
    explanation: >-
      Your search only ever goes forward, as one pass from square 0 to the end does. The best route
      can go down a snake to a square behind you, so search on from there too.
  goal-before-jump:
    solutions: [wrong_answer/goal_before_jump.py]
    explanation: >-
      You test for the last square before taking the jump. A ladder that ends on the last square
      wins too, so test the square where the roll ends.
  counts-squares:
    solutions: [wrong_answer/counts_the_start.py]
    explanation: >-
      Your count is one too high whenever the game can be won. You count the squares on which the
      player stands, but the first of them costs no roll.
  never-marks:
    solutions: [time_limit_exceeded/never_marks.py]
    explanation: >-
      On a track that cannot be won your search never stops. Remember each square on which a roll
      has ended, queue it only once, and stop when the queue is empty.
  rolls-past-the-end:
    solutions: [run_time_error/rolls_past_the_end.py]
    explanation: >-
      You look up squares beyond the last one. Near the end of the track, fewer than six rolls are
      allowed.
drawing: track
timer_minutes: 15
hints:
  - >-
    On which squares can you be standing after one roll? Knowing only that list, can you work out
    where you can be after two?
  - >-
    If a roll ends on a square where an earlier roll has already ended, it tells you nothing new:
    you could have been there as soon or sooner. So each square needs to be looked at only once.
  - >-
    Keep a queue of squares, starting with 0, and each square's count of rolls. Take the square at
    the front, try the next six, take at most one jump, and queue the square where the roll **ends**
    if it has no count yet. If the queue runs dry, the answer is `-1`.
editorial:
  insight: |
    **Do not choose a roll: make all of them.** Find every square that one roll can reach, then every
    square that two can, and so on. The first list that holds the last square gives the answer.

    The lists stay short, because all that matters about a game is the square on which its last roll
    ended. Millions of games share the same $n$ squares.
  pattern: |
    **Shortest path in an unweighted graph.** Squares are the nodes. A roll, together with the jump
    that it lands on, is an arrow, and every arrow costs one. *Fewest moves* with equal costs is the
    cue for breadth-first search.
  walkthrough:
    title: The search, roll by roll
    input: "[-1,-1,9,-1,-1,-1,-1,-1,-1,-1,-1,4,-1,-1,-1,-1,-1,-1,-1,-1]"
    answer: 3
    text: |
      Note the squares on which a roll ends for the first time.

      | Rolls | New squares | Thanks to |
      | :-- | :-- | :-- |
      | 0 | **0** | |
      | 1 | 1, **9**, 3 to 6 | The ladder at 2 |
      | 2 | 7, 8, 10, 12, **13**, 14, 15 | Rolls from 9, and from 1 to 6 |
      | 3 | 16 to 18, **19** | A six from 13 |

      The snake at 11 leads to 4, which is already listed, so it adds nothing. Squares 2 and 11 never
      appear: rolls *land* on them, but none *ends* there.
  approaches:
    - title: Play every game at once
      idea: |
        Keep the set of squares on which a game of exactly so many rolls can stand. One more roll
        from each of them gives the next set.

        Snakes can keep this going for ever, so it needs a reason to stop. A best route never stands
        on a square twice, as the rolls in between could be left out. So it has at most $n - 1$
        rolls, and if those are not enough, nothing is.
      steps:
        - Start with the set that holds only square 0, and a count of 0 rolls.
        - If the last square is in the set, return the count.
        - >-
          Replace the set by the ends of all rolls from all of its squares, and add one to the count.
        - Go back to step 2. Once the count passes $n - 1$, return `-1`.
      time: $O(n^2)$. There are up to $n$ sets, each of up to $n$ squares with six rolls.
      space: $O(n)$, for two sets.
      solutions:
        - accepted/every_game.py
        - accepted/every_game.java
        - accepted/every_game.cpp
        - accepted/every_game.js
    - title: Breadth-first search
      idea: |
        The sets hold the same squares again and again, yet only a square's first appearance can be
        part of a best route. Keep only the new squares, and each is handled once. The search then
        stops by itself, when there are no new ones.

        A queue holds the new squares in the right order. Those that are $k$ rolls away all leave it
        before any that is $k + 1$ away, so the first count that a square gets is its smallest.
      steps:
        - Put square 0 in a queue, with the count 0.
        - Take the square at the front. If it is the last square, return its count.
        - >-
          Land on each of the next six squares, stopping at the last. If a jump starts there, move
          to its end, **once**.
        - >-
          If the square where that roll **ends** has no count yet, give it this square's count plus
          one, and add it to the queue.
        - Go back to step 2. If the queue is empty, return `-1`.
      time: $O(n)$. Each square joins the queue at most once, and tries at most six rolls.
      space: $O(n)$, for the counts and the queue.
      solutions: [accepted/bfs.py, accepted/bfs.java, accepted/bfs.cpp, accepted/bfs.js]
  interview:
    - >-
      **Check the rules first.** "Must I take a jump? What if it ends on another? What do I return
      if the game cannot be won?"
    - >-
      **Name the state and the moves.** "My state is the square where a roll ends. It has up to six
      moves, and each costs one roll, so breadth-first search finds the fewest."
    - >-
      **Say why one pass is not enough.** "With ladders alone I could fill in an array from left to
      right. Snakes lead back, so the squares have no such order."
    - >-
      **Finish with the cost.** "I mark a square as it joins the queue, so each is queued once: time
      and space are $O(n)$."
  traps:
    - title: Taking two jumps in one roll
      input: "[-1,8,-1,-1,-1,-1,-1,-1,15,-1,-1,-1,-1,-1,-1,-1]"
      answer: 2
      text: >-
        The ladder from 1 ends on 8, where another starts. The roll is over all the same: to climb
        the second you must *land* on 8. A `while` where the `if` belongs answers 1.
    - title: One mark for landing and for ending
      input: "[-1,7,-1,-1,-1,-1,-1,15,-1,-1,-1,-1,-1,-1,-1,-1]"
      answer: 2
      text: >-
        The first roll can *end* on 7, by the ladder from 1. The second can *land* on 7, and win.
        Code that skips a landing because 7 is already marked answers 3.
    - title: Taking the roll that gets furthest
      input: "[-1,9,-1,-1,-1,-1,-1,24,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1]"
      answer: 2
      text: >-
        The ladder to 9 looks best, but it carries you past the ladder on 7, and the game takes 4
        rolls.
    - title: Reading 0 as no jump
      input: "[-1,-1,-1,-1,-1,-1,0,-1,-1,-1,-1,-1,-1]"
      answer: 3
      text: >-
        Square 0 is a square, and the snake on 6 leads to it. A test for `jumps[i] > 0` misses that
        snake, rolls two sixes and answers 2.
  edge_cases:
    - title: The shortest track
      input: "[-1,-1]"
      answer: 1
      text: Only one roll stays on the track. Do you look up squares 2 to 6?
    - title: A ladder straight to the end
      input: "[-1,9,-1,-1,-1,-1,-1,-1,-1,-1]"
      answer: 1
      text: Test for the goal after the jump, not before.
    - title: Every first roll is a snake
      input: "[-1,0,0,0,0,0,0,-1]"
      answer: -1
      text: You never leave square 0, and the search must notice.
  follow_ups:
    - title: The same game on a real board
      problem: snakes-and-ladders
      text: The squares zig-zag up a grid. The search stays as it is, and reading the board is new.
    - title: A die that you cannot control
      problem: expected-turns
      text: The same track with a fair die. How long does a game last on average?
  practise_next:
    - title: A search that keeps its levels apart
      problem: tree-levels
      text: The rows of the table above are levels. In a tree, they are the answer itself.
    - title: The same search on a grid
      problem: maze-shortest-path
      text: A square becomes a cell, and the six rolls become four steps.
