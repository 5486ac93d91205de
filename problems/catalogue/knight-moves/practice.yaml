slug: knight-moves
difficulty: medium
topics: [Breadth-first search, Matrix]
also_called: [Minimum Knight Moves, Steps by Knight, Knight on a Chessboard, LeetCode 1197]
signature:
  name: knightMoves
  parameters:
    - {name: rows, type: int}
    - {name: columns, type: int}
    - {name: knight, type: "int[]"}
    - {name: target, type: "int[]"}
  returns: int
generated: {count: 32, seed: 1}
traps:
  leaves-the-board:
    solutions: [wrong_answer/endless_board.py]
    explanation: >-
      Your knight jumps off the board and back on, or you use a rule for a board with no edges. Near
      a corner and on narrow boards the edges matter, so test every landing.
  board-one-too-large:
    solutions: [wrong_answer/includes_the_far_edges.py]
    explanation: >-
      You allow a row or a column beyond the last. They count from 0, so a row must be less than
      rows, and a column less than columns.
  rows-for-columns:
    solutions: [wrong_answer/swaps_the_sides.py, wrong_answer/assumes_a_square.py]
    explanation: >-
      You mix up the two sides of the board, which shows only when it is not square. Test a square's
      first number against rows, and its second against columns.
  missing-jumps:
    solutions: [wrong_answer/four_jumps.py, wrong_answer/one_jump_twice.py]
    explanation: >-
      Your knight lacks some of its jumps. There are eight: two squares along either axis, either
      way, and then one square to either side.
  never-turns-back:
    solutions: [wrong_answer/only_towards_the_target.py]
    explanation: >-
      You only make jumps that bring the knight nearer to the target. A knight often has to jump
      away or overshoot first, so keep all eight jumps in the search.
  already-there:
    solutions: [wrong_answer/tests_only_landings.py]
    explanation: >-
      You miss a knight that starts on its target, as happens when only landings are tested. That
      takes 0 moves: test the starting square too.
  depth-first:
    solutions: [wrong_answer/stack_for_queue.py]
    explanation: >-
      You search depth first, and the first route that such a search finds need not be the shortest.
      Try every square that is one move away before any that is two away: use a queue.
  never-impossible:
    solutions: [wrong_answer/returns_the_last_count.py]
    explanation: >-
      You return a count even when the target cannot be reached. On small or narrow boards that
      happens often: if the queue runs dry, the answer is -1.
  marks-too-late:
    solutions: [time_limit_exceeded/marks_on_leaving.py]
    explanation: >-
      You mark a square only when it leaves the queue, so up to eight others can queue it first, and
      every copy queues more. Mark it as it joins.
  visited-list:
    solutions: [time_limit_exceeded/visited_in_a_list.py, time_limit_exceeded/visited_in_a_list.cpp]
    explanation: >-
      Each square takes you longer the more squares you have visited, as it does when they are kept
      in a list. Use a set, or a table with an entry for each square.
drawing: {name: grid, rows: rows, columns: columns, start: knight, goal: target}
hints:
  - Try a target that is right beside the knight. Does it help to jump towards it?
  - >-
    Forget how near the squares look. Two squares are neighbours if one jump joins them, and every
    jump costs one move. Which search finds shortest routes then?
  - >-
    List the eight jumps as pairs of changes to the row and the column. They are all the ways to
    combine a 1 and a 2, in either order and with either sign.
  - >-
    Search breadth first from the knight. Queue each landing that is on the board and has not been
    seen, with one move more. Test for the target as a square leaves the queue, which also covers a
    knight that is there already.
editorial:
  insight: |
    **The moves decide which squares are neighbours, not the picture.** The square beside a knight
    is three moves away, and one further off is only one. So rules of thumb about heading for the
    target fail.

    Give each square an edge to the eight that a jump can reach, and this is a maze with no walls.
    Breadth-first search does not care what the moves look like, so long as they all cost the same.
  pattern: >-
    **Shortest path in a graph given by a rule.** There is no map in the input, only a start, a goal
    and the moves that are allowed. Write the moves as data, and work out a square's neighbours when
    you get there.
  walkthrough:
    title: Four moves for one diagonal step
    input: rows = 4, columns = 4, knight = [0,0], target = [1,1]
    answer: 4
    text: |
      The knight is at the top left, and the target is diagonally next to it. Write 0 on the
      knight's square, 1 on each square that a jump reaches, 2 on each new square that a jump
      reaches from those, and so on.

      ```text
      0 3 2 5
      3 4 1 2
      2 1 4 3
      5 2 3 2
      ```

      The target gets a 4: one route is by (1, 2), (3, 1) and (2, 3). The far corner, which looks
      much further away, takes only 2.

      Odd and even numbers alternate like the colours of a chessboard, since every jump changes
      colour. That makes a quick check on any answer.
  approaches:
    - title: Breadth-first search
      idea: |
        There are up to $8^k$ sequences of $k$ moves, but at most 62,500 squares, and it does not
        matter how the knight came to one. Visit each square once, in order of the moves that it
        takes.

        The search needs no special cases. Corners, narrow boards and targets that cannot be reached
        all follow from one test: is the landing on the board?
      steps:
        - Put the knight's square in a queue, with the count 0.
        - Take the square at the front. If it is the target, return its count.
        - >-
          Try the eight jumps. Each landing that is on the board and has no count gets this count
          plus one, and joins the queue.
        - Go back to step 2. If the queue is empty, return `-1`.
      time: >-
        $O(RC)$ for $R$ rows and $C$ columns. Each square joins the queue at most once, and tries
        eight jumps.
      space: $O(RC)$, for the counts and the queue.
      solutions: [accepted/bfs.py, accepted/bfs.java, accepted/bfs.cpp, accepted/bfs.js]
    - title: Search from both ends
      idea: |
        Every jump can be made backward, so you can also search from the target, and stop when the
        two searches meet. Keep only each one's **front**, its newest level, and grow one front by a
        whole level at a time.

        Each round makes the two searches one move longer in all. They had not met before, so the
        first jump from one front into the other completes a shortest route.

        In the open, a search of $d$ moves covers an area that grows as $d^2$. Two of $d / 2$ moves
        cover about half as much. That is a modest gain, and edges can cancel it, but where the
        number of states multiplies with each move it is a huge one.
      steps:
        - >-
          If the knight is on the target, return 0. Otherwise start one front at each, and mark both
          squares.
        - Add one to the count of moves, and choose the smaller front.
        - Try every jump from that front. If one lands in the other front, return the count.
        - Mark the landings that are on the board and unmarked. They replace that front.
        - Go back to step 2. If a front is empty, its search is shut in, so return `-1`.
      time: "$O(RC)$ at worst: each square is in at most one front."
      space: $O(RC)$ at worst, for the marks.
      solutions:
        - accepted/both_ends.py
        - accepted/both_ends.java
        - accepted/both_ends.cpp
        - accepted/both_ends.js
  interview:
    - >-
      **Ask about the board.** "Is it bounded? Do rows count from 0? Can the knight start on the
      target, and can the target be out of reach?"
    - >-
      **Say why greedy fails.** "The next square along takes three moves, and the first of them
      leads away."
    - >-
      **Write the jumps in a regular order,** and count them. A wrong sign in that list passes many
      tests.
    - >-
      **Offer the improvement afterwards.** "This is $O(RC)$. As jumps are reversible I could search
      from both ends, and on a board with no edges there is even a formula."
  traps:
    - title: Stepping off the board
      input: rows = 4, columns = 4, knight = [0,0], target = [1,1]
      answer: 4
      text: >-
        With no edges, a diagonal step takes 2 moves. From a corner both such routes pass through a
        square that does not exist.
    - title: Always jumping nearer
      input: rows = 5, columns = 5, knight = [2,2], target = [2,3]
      answer: 3
      text: >-
        Every first jump ends further from the target than the knight began. A search that allows
        only progress finds no route.
    - title: Testing only after a jump
      input: rows = 3, columns = 4, knight = [1,1], target = [1,1]
      answer: 0
      text: >-
        If only landings are compared with the target, the start never is. The answer comes out as
        -1, or as 2 for a jump away and back.
    - title: Rows for columns
      input: rows = 2, columns = 5, knight = [0,0], target = [0,4]
      answer: 2
      text: >-
        On a square board, swapped bounds do no harm. Here they forbid the first jump, to (1, 2).
  edge_cases:
    - title: A board of one row
      input: rows = 1, columns = 4, knight = [0,0], target = [0,3]
      answer: -1
      text: The knight has no move at all.
    - title: Two rows
      input: rows = 2, columns = 5, knight = [0,0], target = [1,4]
      answer: -1
      text: The knight can only zig-zag, and reaches column 4 in the wrong row.
    - title: The middle of three by three
      input: rows = 3, columns = 3, knight = [1,1], target = [0,0]
      answer: -1
      text: The other eight squares form a ring of jumps, and the middle is joined to none.
  follow_ups:
    - title: Some squares are taken
      text: >-
        Mark them as visited before the search begins. Nothing else changes, whereas a formula would
        be of no use.
    - title: Many targets, one knight
      text: >-
        Run the search to its end once. The table of counts then answers each target at a glance.
  practise_next:
    - title: States that are not squares
      problem: combination-lock
      text: The wheels of a lock have moves too, and no board at all.
    - title: Where both ends pay off
      problem: word-ladder
      text: >-
        A word can have many neighbours, so two short searches can be far cheaper than one long one.
