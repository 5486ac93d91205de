slug: snakes-and-ladders-k-faces
difficulty: medium
topics: [Breadth-first search, Graph, Matrix, Union-find]
also_called: [Snake and Ladder Problem with a K-Sided Die]
signature:
  name: snakesAndLadders
  parameters:
    - {name: board, type: "int[][]"}
    - {name: k, type: int}
  returns: int
generated: {count: 38, seed: 1}
traps:
  still-six:
    solutions: [wrong_answer/six_faces.py]
    explanation: >-
      Your die has six faces, whatever k is. Look for a 6 or a 7 that is left over from the ordinary
      game.
  wrong-die:
    solutions: [wrong_answer/one_face_fewer.py, wrong_answer/one_face_more.py]
    explanation: >-
      Your die is one face out. A roll moves 1 to k squares, both included: check the bounds of your
      loop.
  furthest-landing:
    solutions: [wrong_answer/skips_below_furthest.py]
    explanation: >-
      You skip every square below the furthest that a roll has landed on. A ladder can leave a gap
      behind it that no roll has touched, and a snake or a later roll may need those squares. Skip
      only the squares that were really landed on.
  stops-at-a-known-square:
    solutions: [wrong_answer/stops_at_known_end.py]
    explanation: >-
      You stop trying rolls at the first one that ends on a known square. A snake or a ladder can
      end anywhere, so the rolls after it may still lead somewhere new.
  only-the-longest-roll:
    solutions: [wrong_answer/jumps_and_longest_roll.py]
    explanation: >-
      Of the rolls that take no jump you try only a roll of k. Where a jump starts on that square,
      the furthest ordinary square is a shorter roll away, and you miss it.
  roll-cap:
    solutions: [wrong_answer/gives_up_after_empty_board.py]
    explanation: >-
      You give up after as many rolls as an empty board needs, but snakes can make the best route
      far longer. Stop only when no new square can be reached.
  chained-jumps:
    solutions: [wrong_answer/chains_two_jumps.py]
    explanation: >-
      You follow more than one jump in a roll. A roll ends where its jump ends, even if another
      snake or ladder starts on that square.
  marks-landing-square:
    solutions: [wrong_answer/marks_end_checks_both.py]
    explanation: >-
      Your visited marks mix up landing on a square with ending a roll there. Where a jump starts,
      the two lead to different places, so one blocks the other. Mark and test only the square where
      the roll ends.
  no-zigzag:
    solutions: [wrong_answer/no_zigzag.py]
    explanation: >-
      You read every row from left to right. The numbers zig-zag: the second row from the bottom,
      the fourth and so on run from right to left.
  rolls-past-the-end:
    solutions: [run_time_error/rolls_past_the_end.py]
    explanation: >-
      You look up squares beyond the last one. The die can be larger than what is left of the board,
      or than the whole of it.
  marks-too-late:
    solutions: [brute_force/marks_too_late.py]
    explanation: >-
      You mark a square only when it leaves the queue, so up to k squares each queue it again, and
      every copy does the same. Mark a square when it joins the queue.
drawing: {name: board, faces: k}
hints:
  - >-
    Which parts of the search for an ordinary die depend on the number 6? Does the reason why
    breadth-first search finds the fewest rolls depend on it?
  - >-
    From a square, try the next `k`, and stop at $n^2$. Mark a square when it **joins** the queue:
    with a large die, hundreds of squares can lead to the same one.
  - >-
    That is enough to pass. To do better, notice that landing on a square for a second time can
    never help. How could you step straight to the next square that no roll has landed on yet?
editorial:
  insight: |
    **A larger die adds arrows, not squares.** There are still $n^2$ situations and every roll still
    costs one, so breadth-first search is as right as before. Only the 6 changes.

    What does change is the cost. Each square now has up to $k$ arrows, and neighbouring squares
    share nearly all of them. Where a roll ends depends only on where it lands, so each square needs
    to be landed on just once.
  pattern: |
    **Breadth-first search where the neighbours are a range.** The plain search pays for every edge.
    When the edges from a node are "everything from here to there", keep the targets that are still
    unused in a structure that can skip the rest, and pay for each target once.
  walkthrough:
    title: Landing on each square once
    input: "board = [[-1,-1,-1,-1],[-1,-1,5,-1],[-1,-1,-1,-1],[-1,-1,9,-1]], k = 4"
    answer: 3
    text: |
      With $k = 4$, each square that leaves the queue has four rolls, but few of them are new.

      | From | Rolls so far | Could land on | Not landed on before |
      | :-- | :-- | :-- | :-- |
      | 1 | 0 | 2 to 5 | All. The ladder on 3 leads to 9 |
      | 2 | 1 | 3 to 6 | 6 |
      | 9 | 1 | 10 to 13 | All. The snake on 11 leads to 5 |
      | 4 | 1 | 5 to 8 | 7 and 8 |
      | 5 | 1 | 6 to 9 | 9 |
      | 6, then 10 | 2 | 7 to 14 | 14 |
      | 12 | 2 | 13 to 16 | 15 and **16** |

      Look at the fourth line. A roll has already landed on 13, yet 7 and 8 are new: the ladder left
      a gap. So it is not enough to remember the furthest landing.
  approaches:
    - title: Breadth-first search
      idea: |
        Search as for an ordinary die, with $k$ for 6. The largest board and die make about 80,000
        rolls in all, so this is fast enough to be accepted.
      steps:
        - Unroll the board into a list that says where a roll ends for each square that it lands on.
        - Put square 1 in a queue, with the count 0.
        - >-
          Take the square at the front, and land on each of the next $k$ squares, stopping at $n^2$.
          If a roll ends on a square with no count, give it this count plus one, and queue it.
        - When the queue is empty, return the last square's count, or `-1` if it has none.
      time: >-
        $O(n^2 \cdot k)$. Each square is queued once and tries up to $k$ rolls, though never more
        than $n^2$.
      space: $O(n^2)$, for the list, the counts and the queue.
      solutions: [accepted/bfs.py, accepted/bfs.java, accepted/bfs.cpp, accepted/bfs.js]
    - title: Land on each square once
      idea: |
        Squares leave the queue in order of their counts, so the first roll to land on a square is
        the best that ever will. Cross that square out, and let later rolls skip it.

        To skip quickly, give each square a pointer. An unused square points to itself, and a
        crossed-out one to a later square. Following pointers finds the first unused square, and
        shortening them on the way keeps the chains short. This is a disjoint-set forest with path
        halving; a sorted set of the unused squares would do as well.

        Keep the two records apart. The pointers say where rolls have **landed**, and the counts say
        where they have **ended**.
      steps:
        - Unroll the board. Let every square point to itself, with one spare square after the last.
        - Put square 1 in a queue, with the count 0.
        - >-
          Take the square at the front, and find the first unused square after it. If that is out of
          reach or beyond the board, go on to the next square in the queue.
        - >-
          Otherwise point it to the square after it, and handle the roll that lands there as before.
          Look for the next unused square, and repeat.
        - When the queue is empty, return the last square's count, or `-1` if it has none.
      time: >-
        $O(n^2 \log n)$, whatever $k$ is. There are at most $2n^2$ look-ups, one for each landing
        and one for each square in the queue, and path halving makes them logarithmic on average.
      space: $O(n^2)$.
      solutions:
        - accepted/landing_once.py
        - accepted/landing_once.java
        - accepted/landing_once.cpp
        - accepted/landing_once.js
  interview:
    - >-
      **Say what stays.** "The states and the costs are the same, so it is still breadth-first
      search. I replace the 6 by $k$, and cap the roll at the last square."
    - >-
      **Give the new cost unasked.** "There are $n^2$ squares with up to $k$ edges each, so
      $O(n^2 k)$. For a die as large as the board, that is $O(n^4)$."
    - >-
      **Find the waste before you name a structure.** "Neighbouring squares try almost the same
      landings, and only the first try counts. I want to skip the used ones."
    - >-
      **Test both ends of $k$.** With one face there is no choice, and any snake may be a wall. With
      $n^2 - 1$ faces or more, the answer is always 1.
  traps:
    - title: Remembering only the furthest landing
      input: "board = [[-1,-1,-1,-1],[-1,-1,-1,-1],[-1,-1,16,-1],[-1,10,-1,-1]], k = 3"
      answer: 2
      text: >-
        The ladder from 2 is searched first, and its rolls land as far as 13. Code that never lands
        below that again misses the ladder on 6, and answers 3. The shortcut is right only on a
        board with no jumps.
    - title: Keeping only the longest ordinary roll
      input: "board = [[-1,-1,-1],[-1,-1,1],[-1,-1,-1]], k = 3"
      answer: 3
      text: >-
        Of the rolls that take no jump, the longest is indeed the best. But that need not be a roll
        of $k$: here a 3 lands on a snake, and code that tries no other answers -1.
    - title: Marking a square too late
      text: >-
        If a square is marked only when it leaves the queue, up to $k$ squares each queue a copy of
        it, and each copy queues more. On an empty board of 400 squares with $k = 12$, the queue
        outgrows any memory.
  edge_cases:
    - title: One face
      input: "board = [[-1,-1,-1],[-1,2,-1],[-1,-1,-1]], k = 1"
      answer: -1
      text: There is only one game, and it goes round for ever.
    - title: More faces than squares
      input: "board = [[-1,-1],[-1,-1]], k = 400"
      answer: 1
      text: Roll 3. Do you look up the squares that the other faces would reach?
    - title: A wall that is one snake short
      input: "board = [[-1,-1,-1],[-1,1,1],[-1,-1,-1]], k = 3"
      answer: 3
      text: It takes $k$ snakes in a row to stop a die with $k$ faces.
  follow_ups:
    - title: The smallest die that can win
      text: >-
        A larger die has every roll of a smaller one, so it can never do worse. Search for the
        smallest $k$ by bisection, with one breadth-first search for each guess.
    - title: A die that you cannot control
      problem: expected-turns
      text: With a fair die every roll counts, and not only the best one.
  practise_next:
    - title: Too many edges to list
      problem: word-ladder
      text: There too the states are few, and the work lies in finding their neighbours quickly.
