slug: snakes-and-ladders-route
difficulty: medium
topics: [Breadth-first search, Graph, Matrix, Path reconstruction]
also_called: [Snake and Ladder Problem with Path, Print the Dice Throws]
signature:
  name: shortestRoute
  parameters:
    - {name: board, type: "int[][]"}
  returns: int[]
generated: {count: 36, seed: 1}
traps:
  route-backward:
    solutions: [wrong_answer/not_reversed.py]
    explanation: >-
      Your rolls are right, but in reverse order. Following the links from the last square gives the
      last roll first, so reverse the list before you return it.
  roll-from-difference:
    solutions: [wrong_answer/difference_of_squares.py]
    explanation: >-
      You work out each roll as the difference between the squares on which two rolls end. After a
      jump that is not what the die showed. Store the roll itself, beside the square that it was
      made from.
  returns-squares:
    solutions:
      - wrong_answer/squares_after_each_roll.py
      - wrong_answer/squares_with_the_first.py
      - wrong_answer/landing_squares.py
    explanation: >-
      You return squares, but the answer is the numbers that the die shows, each from 1 to 6.
  loses-a-roll:
    solutions: [wrong_answer/loses_the_first_roll.py, wrong_answer/loses_the_last_roll.py]
    explanation: >-
      Your route is one roll short at one end. A route of k rolls stands on k + 1 squares: check
      where the walk back starts and where it stops.
  overwrites-link:
    solutions: [wrong_answer/overwrites_link.py]
    explanation: >-
      A square that is waiting in your queue has its link replaced by a later one, which can belong
      to a longer route. Set the link once, when the square joins the queue.
  shared-list:
    solutions: [wrong_answer/shares_one_list.py]
    explanation: >-
      Your answer holds rolls from many different routes. They all add to one and the same list:
      give each route a copy of its own, or store links and build a single list at the end.
  overshoots:
    solutions: [wrong_answer/overshoots_the_end.py]
    explanation: >-
      Your last roll can pass the last square. The rules allow no such roll, so try only those that
      stay on the board.
  depth-first:
    solutions: [wrong_answer/depth_first_stack.py]
    explanation: >-
      You search depth first. Your route wins, but the first route that such a search finds need not
      be the shortest. Take squares from a queue, oldest first.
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
  minus-one-for-impossible:
    solutions: [wrong_answer/minus_one.py]
    explanation: >-
      Where the game cannot be won you return a list that holds -1. The answer there is an empty
      list.
  walks-back-from-nowhere:
    solutions: [run_time_error/never_impossible.py]
    explanation: >-
      You follow links back from the last square even when the search never reached it. Test for
      that first, and return an empty list.
  start-not-marked:
    solutions: [time_limit_exceeded/start_not_marked.py]
    explanation: >-
      A snake back to square 1 gives that square a link of its own, and your walk back goes round in
      a circle for ever. Mark square 1 as reached before the search begins.
drawing: board
hints:
  - >-
    Breadth-first search finds how many rolls each square needs. At the moment when it first reaches
    a square, what else does it know about how it got there?
  - >-
    A shortest route to a square is a shortest route to the square before it, and one more roll. So
    it is enough for each square to remember one step.
  - >-
    When a square joins the queue, store the square that the roll was made from **and** the number
    rolled. Afterwards follow those links back from $n^2$ to 1, and reverse the rolls. If $n^2$ has
    no link, return an empty list.
editorial:
  insight: |
    **Each square needs to remember only its last step.** When breadth-first search first reaches a
    square, it has come by a shortest route. Note the square that it came from and the roll that it
    made, and the whole route can be read off later, backward.

    Those links form a tree with square 1 at its root. One search gives a shortest route to *every*
    square, in the space of one link each.
  pattern: |
    **Path reconstruction with parent links.** When a question asks for the moves and not only their
    number, keep the search as it is, and record at each state where it came from. The same device
    works in Dijkstra's method and in dynamic programming.
  walkthrough:
    title: There by the queue, back by the links
    input: >-
      [[-1,-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1,-1],
      [-1,35,-1,-1,13,-1],[-1,-1,-1,-1,-1,-1],[-1,15,-1,-1,-1,-1]]
    answer: "[1,2,1,1]"
    text: |
      The search gives every square that it reaches a link. Four of them matter.

      | Square | First reached from | By rolling | Which lands on |
      | :-- | :-- | :-- | :-- |
      | **36** | 35 | 1 | 36 |
      | **35** | 13 | 1 | 14, a ladder |
      | **13** | 15 | 2 | 17, a snake |
      | **15** | 1 | 1 | 2, a ladder |

      Read from the top, the rolls are 1, 1, 2, 1. That is the game from its end to its start, so
      the answer is their reverse: 1, 2, 1, 1.

      A search that tries a six first finds 6, 6, 1, 1. The judge plays your rolls on the board, and
      accepts any game that wins in the fewest.
  approaches:
    - title: Carry each route along
      idea: |
        Where the plain search keeps a count for each square, keep the list of rolls that got there.
        A new square's list is a **copy** of the current one, with one roll added.

        This is the quickest to write, and is fast enough here. But a route can have hundreds of
        rolls, and it is copied for every square.
      steps:
        - Unroll the board into a list that says where a roll ends for each square that it lands on.
        - Give square 1 an empty route, and put it in a queue.
        - >-
          Take the square at the front. For each roll that ends on a square with no route yet, give
          that square a copy of this route with the roll added, and queue it.
        - When the queue is empty, return the last square's route, or an empty list if it has none.
      time: $O(n^4)$. Each of $n^2$ squares copies a route of up to $n^2$ rolls.
      space: $O(n^4)$, for those copies.
      solutions:
        - accepted/carrying_routes.py
        - accepted/carrying_routes.java
        - accepted/carrying_routes.cpp
        - accepted/carrying_routes.js
    - title: Links back to the start
      idea: |
        All those copies share their beginnings. Store only what each adds: the square before, and
        the roll. Having a link doubles as the visited mark.

        **Why the walk back ends.** A square's link is set once, and points to a square that is
        exactly one roll nearer to the start. So the walk takes as many steps as the fewest rolls,
        and stops at square 1. That holds only if square 1 is marked from the outset, or a snake
        could give it a link too.
      steps:
        - Unroll the board, mark square 1 as reached, and put it in a queue.
        - >-
          Take the square at the front. For each roll that ends on a new square, store this square
          and the **roll** as that square's link, and queue it.
        - When the queue is empty, return an empty list if the last square has no link.
        - Otherwise follow the links from the last square to square 1, collecting the rolls.
        - Reverse them.
      time: $O(n^2)$. Each square is queued once, and the walk back visits it at most once.
      space: $O(n^2)$, for the links and the queue.
      solutions: [accepted/bfs.py, accepted/bfs.java, accepted/bfs.cpp, accepted/bfs.js]
  interview:
    - >-
      **Ask what a route is.** "Do you want the rolls or the squares? Will any shortest one do? What
      if there is none?"
    - >-
      **Offer the simple way, then improve it.** "I could put each path in the queue, but copying
      makes that quadratic in the number of squares. A parent link for each square is linear."
    - >-
      **Say why the first link is the right one.** "The first visit is by a shortest route, so I set
      the link then and never change it."
    - >-
      **Test by replaying.** Your route may differ from the example's. Play it on the board, and
      compare only its length.
  traps:
    - title: Forgetting to reverse
      input: "[[-1,-1,-1,-1,-1],[-1,-1,-1,25,-1],[-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1],[-1,-1,12,-1,-1]]"
      answer: "[2,5]"
      text: >-
        The links give 5 and then 2. Played in that order, the rolls miss both ladders and stop on
        square 8. A board with no jumps hides this mistake, since there the order makes no
        difference.
    - title: Working out the roll from two squares
      input: "[[-1,-1,-1,-1],[-1,-1,-1,-1],[-1,-1,-1,-1],[-1,15,-1,-1]]"
      answer: "[1,1]"
      text: >-
        The player stands on 1, 15 and 16, and the differences are 14 and 1. But no die shows 14:
        the first roll was a 1. Store the roll when you make it.
    - title: Changing a link later
      input: "[[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]]"
      answer: "[2,6]"
      text: >-
        Square 9 is first reached from 3. If a square is marked only when it *leaves* the queue,
        then 8 still finds 9 unmarked and takes over its link, and the route grows to more than two
        rolls.
    - title: Leaving the start unmarked
      input: "[[-1,-1,-1,-1],[-1,-1,-1,-1],[-1,-1,-1,-1],[-1,-1,1,-1]]"
      answer: "[3,6,6]"
      text: >-
        The snake on 3 reaches square 1 as if it were new, and links it to itself. A walk that goes
        on "until there is no link" now never ends.
  edge_cases:
    - title: The smallest board
      input: "[[-1,-1],[-1,-1]]"
      answer: "[3]"
      text: A 4, 5 or 6 would pass the last square, and is not allowed.
    - title: No route
      input: "[[-1,-1,-1,1],[1,1,1,1],[1,-1,-1,-1],[-1,-1,-1,-1]]"
      answer: "[]"
      text: The last square has no link. Return an empty list before you try to follow one.
  follow_ups:
    - title: The first route in dictionary order
      text: >-
        Try the rolls from 1 up to 6. The queue then holds each level's squares in the dictionary
        order of their routes, so the first link to a square is also its smallest.
    - title: Count the shortest routes
      text: >-
        Keep a number of ways for each square. When a roll ends on a square that is exactly one roll
        further from the start, add this square's ways to it, whether or not it is new.
    - title: A die with k faces
      problem: snakes-and-ladders-k-faces
      text: Each square gets many more arrows. Must the search follow them all?
  practise_next:
    - title: A route through a network
      problem: message-route
      text: The same links, on a graph that is given as a list of edges.
