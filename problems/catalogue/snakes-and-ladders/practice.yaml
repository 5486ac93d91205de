slug: snakes-and-ladders
difficulty: medium
topics: [Breadth-first search, Graph, Matrix]
also_called: [Snake and Ladder Problem, Chutes and Ladders]
signature:
  name: snakesAndLadders
  parameters:
    - {name: board, type: "int[][]"}
  returns: int
generated: {count: 65, seed: 1}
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
      Your search only ever goes forward, as one pass from square 1 upward does. The best route can
      go down a snake to a square behind you, so search on from there too.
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
      On a board that cannot be won your search never stops. Remember each square on which a roll
      has ended, queue it only once, and stop when the queue is empty.
  rolls-past-the-end:
    solutions: [run_time_error/rolls_past_the_end.py]
    explanation: >-
      You look up squares beyond the last one. Near the end of the board, fewer than six rolls are
      allowed.
companies: [Amazon, Google, Microsoft, Bloomberg, Meta]
link: {title: LeetCode 909, url: "https://leetcode.com/problems/snakes-and-ladders/"}
drawing: board
hints:
  - >-
    Forget the rows and columns for a moment. You are standing on some square, about to roll. On
    which squares can you be standing when that roll is over? Does it matter how you got here?
  - >-
    Think of each square as a place, and of each roll as a one-way road to the square where the roll
    **ends**, after any jump. Every road costs one roll. Which search finds shortest routes when all
    roads cost the same?
  - >-
    Write one helper, from a square to its cell. `divmod(square - 1, n)` gives the row, counted from
    the **bottom**, and the position along it. Odd rows run backward, and `board` lists its rows
    from the top.
  - >-
    Search breadth first from square 1. For each square that leaves the queue, try the next six,
    take at most one jump, and queue the square where you end up if no roll has ended there before.
    If the queue runs dry, the answer is `-1`.
editorial:
  insight: |
    **All that matters about a game is the square on which the last roll ended.** How you got there
    changes nothing about what you can do next. So there are only $n^2$ situations, however many
    ways there are to play.

    A snake or a ladder is not a move of its own. It is part of the roll that lands on it, and only
    changes where that roll ends. Fold the jumps into the rolls, and what is left is a plain graph:
    a node for each square, up to six arrows out of each, and every arrow costing exactly one roll.
  pattern: |
    **Shortest path in an unweighted graph.** When a question asks for the *fewest moves*, and every
    move costs the same, name the state, list the moves, and search breadth first. You need not
    build the graph: work out a square's arrows when you get there.
  walkthrough:
    title: The search, roll by roll
    input: >-
      [[-1,-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1,-1],
      [-1,35,-1,-1,13,-1],[-1,-1,-1,-1,-1,-1],[-1,15,-1,-1,-1,-1]]
    answer: 4
    text: |
      Do not choose a roll. Make all of them at once, and note the squares on which a roll ends for
      the first time.

      | Rolls | New squares | Thanks to |
      | :-- | :-- | :-- |
      | 0 | **1** | |
      | 1 | 3 to 7, **15** | The ladder at 2 |
      | 2 | 8 to 12, **13**, 16, 18 to 21 | The snake at 17, or a six from 7 |
      | 3 | 22 to 27, **35** | The ladder at 14 |
      | 4 | 28 to 33, **36** | A one from 35 |

      Each line follows from the one above, and no square is listed twice. Square 36 is missing from
      the first four lines, so three rolls cannot be enough: the search is also the proof.

      Squares 2, 14 and 17 never appear. Rolls *land* on them, but none *ends* there. Keep those
      two words apart, and the hard part is done.
  stepper: {first: 1, last: 36, jumps: "2>15, 14>35, 17>13"}
  approaches:
    - title: Improve the counts until nothing changes
      idea: |
        Trying every sequence of rolls is hopeless: there are up to $6^k$ sequences of $k$ rolls, a
        best route can take hundreds, and snakes let a game go round for ever. Keep one number for
        each square instead: the fewest rolls found so far that end there.

        If jumps only went up, one pass from square 1 would settle every number. But a snake can
        bring good news to a square that the pass has left behind, so repeat the pass until it
        changes nothing. This is the Bellman-Ford method, and it is fast enough to be accepted.
      steps:
        - >-
          Unroll the board into one list in the order of the squares: bottom row first, with every
          second row reversed.
        - Give square 1 the count 0, and every other square infinity.
        - >-
          For each square and each of its rolls, find where the roll ends. If this square's count
          plus one is less than the count there, write it there.
        - Repeat step 3 until a whole pass changes nothing.
        - Return the last square's count, or `-1` if it is still infinite.
      time: >-
        $O(n^4)$. A pass tries at most $6n^2$ rolls. Each pass settles at least one more roll of
        every best route, and such a route has fewer than $n^2$.
      space: $O(n^2)$, for the list and the counts.
      solutions:
        - accepted/relaxation.py
        - accepted/relaxation.java
        - accepted/relaxation.cpp
        - accepted/relaxation.js
    - title: Breadth-first search
      idea: |
        The passes waste their time on squares whose counts are not final yet. Take the squares in
        order of their counts instead, and each needs one visit. A queue keeps that order for free:
        squares join at the back with a count one higher than the square just taken from the front.

        **Why the first count is the best.** Say a square is first reached with $k$ rolls. A route
        with fewer would make its last roll from a square whose count is $k - 2$ or less. All of
        those have left the queue already, and one of them would have found it.

        **From a square to its cell.** With `row, column = divmod(square - 1, n)`, both count from
        zero at the bottom left. Mirror the column on odd rows, then flip the row, since `board[0]`
        is the top. For square 17 with $n = 6$, `divmod(16, 6)` is `(2, 4)`. Row 2 is even, so the
        column stays, and the cell is `board[3][4]`.
      steps:
        - Put square 1 in a queue, with the count 0.
        - Take the square at the front. If it is the last square, return its count.
        - >-
          Land on each of the next six squares, stopping at $n^2$. If a jump starts there, move to
          its end, **once**.
        - >-
          If the square where that roll **ends** has no count yet, give it this square's count plus
          one, and add it to the queue. The counts double as the visited marks.
        - Go back to step 2. If the queue is empty, nothing more can be reached, so return `-1`.
      time: >-
        $O(n^2)$. Each square joins the queue at most once and tries at most six rolls: under 2,400
        on the largest board.
      space: $O(n^2)$, for the counts and the queue.
      solutions: [accepted/bfs.py, accepted/bfs.java, accepted/bfs.cpp, accepted/bfs.js]
  interview:
    - >-
      **Check the rules first.** "Must I take a jump? If it ends on another, do I take that too?
      What do I return if the game cannot be won?"
    - >-
      **Name the graph, and say why it is BFS.** "My state is the square where a roll ends. Every
      roll costs one, so the first time that breadth-first search reaches a square is the best.
      Dijkstra would work, but its heap buys nothing here."
    - >-
      **Say why the simpler ideas fail.** "Greedy can jump over a better ladder. One pass of dynamic
      programming needs an order, and snakes make cycles."
    - >-
      **Write the square-to-cell helper first, and try it aloud** on squares $1$, $n$, $n + 1$ and
      $n^2$. Once it is right, the search never has to think about rows again.
    - >-
      **Say what you mark, and when.** "I mark the square where the roll ends, as it joins the
      queue, so nothing is queued twice."
    - >-
      **Finish with the cost and a test.** "There are $n^2$ squares with six edges each, so time and
      space are $O(n^2)$." Then trace a ladder that ends on a ladder.
  traps:
    - title: Taking two jumps in one roll
      input: "[[-1,-1,-1,-1],[16,-1,-1,-1],[-1,-1,-1,-1],[-1,9,-1,-1]]"
      answer: 2
      text: >-
        The ladder from 2 ends on 9, where another starts. The roll is over all the same: to climb
        the second you must *land* on 9. A `while` where the `if` belongs answers 1 here, and never
        returns when two jumps point at each other.
    - title: One mark for landing and for ending
      input: "[[-1,-1,-1,-1],[-1,-1,-1,-1],[16,-1,-1,-1],[-1,8,-1,-1]]"
      answer: 2
      text: >-
        The first roll can *end* on 8, by the ladder from 2. The second can *land* on 8, and win.
        Code that skips a landing because 8 is already marked answers 3. Mark and test only where
        rolls end. Marking and testing only where they land is right too; mixing the two is not.
    - title: Reading a row the wrong way
      input: "[[-1,-1,-1,-1],[-1,-1,-1,-1],[-1,-1,-1,16],[-1,-1,-1,-1]]"
      answer: 1
      text: >-
        The second row from the bottom runs right to left, so this ladder is on 5. Read left to
        right it seems to be on 8, and the answer comes out as 2. Count rows from the **bottom**:
        counting from the top works for odd $n$ or for even $n$, never for both.
    - title: Declining a jump, or ignoring snakes
      input: "[[-1,-1,-1,1],[1,1,1,1],[1,-1,-1,-1],[-1,-1,-1,-1]]"
      answer: -1
      text: >-
        Six snakes in a row make a wall that no roll can clear. Code that also queues the square
        under a snake's head walks straight through it, and answers 3.
    - title: Assuming that a snake never helps
      input: >-
        [[-1,-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1,-1],[-1,19,-1,-1,36,-1],
        [-1,-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1,-1],[-1,22,-1,-1,-1,-1]]
      answer: 3
      text: >-
        The first ladder overshoots the one that wins, and the snake is the quickest way back to it.
        Every route that avoids the snake takes at least 4 rolls.
    - title: Taking the roll that gets furthest
      input: >-
        [[-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1],[-1,-1,25,-1,-1],[-1,10,-1,-1,-1]]
      answer: 2
      text: >-
        The ladder to 10 looks best, but it carries you past the ladder on 8, and the game takes 4
        rolls. Depth-first search fails for a like reason: the first route that it finds is only *a*
        route.
  edge_cases:
    - title: The smallest board
      input: "[[-1,-1],[-1,-1]]"
      answer: 1
      text: Only three rolls stay on the board. Do you look up squares 5, 6 and 7?
    - title: A ladder straight to the end
      input: "[[-1,-1,-1],[-1,-1,-1],[-1,9,-1]]"
      answer: 1
      text: Test for the goal after the jump, not before.
    - title: An odd size
      input: "[[1,-1,-1],[-1,-1,-1],[-1,-1,-1]]"
      answer: 2
      text: The goal is at the top right. The top left is square 7, here a snake.
    - title: Every first roll is a snake
      input: "[[-1,-1,-1,-1],[-1,-1,-1,-1],[-1,1,1,1],[-1,1,1,1]]"
      answer: -1
      text: You never leave square 1, and the search must notice.
    - title: Two jumps that point at each other
      input: "[[-1,-1,-1,-1],[-1,3,-1,-1],[-1,-1,-1,-1],[-1,-1,10,-1]]"
      answer: 2
      text: The ladder from 3 ends on the snake back to 3. You stay on 10.
    - title: A very long game
      text: >-
        With $n = 20$ and no jumps, the answer is 67. Put a snake four squares long on every square
        from 7 to 399, and it is 196. Do not cap the number of rolls.
  follow_ups:
    - title: Return the rolls, not only their number
      problem: snakes-and-ladders-route
      text: >-
        When a square joins the queue, remember the square and the roll that led to it. Walk those
        links back from $n^2$, and reverse. Store the roll itself: after a jump it is not the
        difference between the two squares.
    - title: A die with k faces
      problem: snakes-and-ladders-k-faces
      text: >-
        Only the 6 changes. Each square now has up to $k$ arrows, so the search takes
        $O(n^2 \cdot k)$.
    - title: A die that you cannot control
      problem: expected-turns
      text: >-
        Now the question is how long a game lasts on average. A square's expected turns are one plus
        the mean over its six rolls. Snakes make those equations depend on each other, so they are
        solved together, as a linear system.
  practise_next:
    - title: The same search on a straight track
      problem: fewest-rolls
      text: If the zig-zag got in your way, write the search once without it, from memory.
    - title: Shortest paths on a grid
      text: >-
        A maze, or a knight on a chessboard. The state becomes a cell and the six rolls become four
        or eight moves. The loop stays as it is.
    - title: States that are not places
      text: >-
        Words that differ by a letter, or the wheels of a lock. Seeing that there is a graph at all
        is most of the work, as it was here.
