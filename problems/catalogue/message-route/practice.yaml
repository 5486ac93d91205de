slug: message-route
difficulty: medium
topics: [Breadth-first search, Graph]
also_called: [Shortest Path in an Unweighted Graph, Print the Shortest Path]
traps:
  one-way-links:
    solutions: [wrong_answer/one_direction.py]
    explanation: >-
      You use each link only in the direction in which it is written. Links work both ways, so add
      each end to the other's list.
  depth-first:
    solutions: [wrong_answer/stack_for_queue.py]
    explanation: >-
      You search depth first, and the first route that such a search finds need not be the shortest.
      Try every station that is one link away before any that is two away: use a queue.
  route-backward:
    solutions: [wrong_answer/not_reversed.py]
    explanation: >-
      Your route runs from the last station to the first. Following the links back gives that order,
      so reverse it before you print.
  counts-links:
    solutions: [wrong_answer/prints_the_links.py]
    explanation: >-
      Your count is one too small. It is the number of stations on the route, with both ends, and
      not the number of links.
  overwrites-previous:
    solutions: [wrong_answer/replaces_previous.py]
    explanation: >-
      A station that is waiting in your queue has its previous station replaced by a later one,
      which can be further from the start. Set it once, when the station joins the queue.
  never-impossible:
    solutions: [run_time_error/assumes_a_route.py]
    explanation: >-
      You trace a route back from the last station even when the search never reached it. Test for
      that first, and print -1.
  scans-all-links:
    solutions: [time_limit_exceeded/scans_the_links.py, time_limit_exceeded/scans_the_links.cpp]
    explanation: >-
      Each station takes you longer the larger the network is, as it does when all the links are
      read to find its neighbours. Build a list of neighbours for each station once, before the
      search.
timer_minutes: 25
drawing: {name: graph, header: [n, m], nodes: n, first: 1, start: 1, goal: n}
hints:
  - >-
    A search keeps asking which stations are next to this one. The input does not answer that
    quickly. What could you build as you read it?
  - >-
    Keep a list of neighbours for each station, and enter every link at both of its ends. All links
    cost the same, so breadth-first search from station 1 reaches each station by a shortest route.
  - >-
    You need the route, not only its length, but you need not store a route for each station. It is
    enough to know which station reached it first.
  - >-
    Set `previous[b] = a` when `b` joins the queue, and never again. If station $n$ was reached,
    follow `previous` from it back to 1, and reverse what you collected.
editorial:
  insight: |
    **One number for each station holds all the shortest routes that you need.** A shortest route to
    a station is a shortest route to one of its neighbours, and one more link. So remember only that
    neighbour: the one from which breadth-first search first arrived.

    Those links back form a tree with station 1 at its root. Any station's route can be read from
    it, from the end to the start.
  pattern: >-
    **Shortest path in a list of edges, with the route.** When a graph comes as pairs, first turn it
    into lists of neighbours. When the question asks *which way* and not only *how far*, record
    where each node was reached from, and walk back.
  walkthrough:
    title: The search, and the way back
    input: |
      6 8
      1 2
      1 3
      2 3
      4 2
      3 5
      4 5
      6 4
      5 6
    answer: |
      4
      1 2 4 6
    text: |
      Each row takes one station from the queue, and notes it as the previous station of its new
      neighbours.

      | Taken | Its neighbours | New | Queue afterwards |
      | :-- | :-- | :-- | :-- |
      | 1 | 2, 3 | 2, 3 | 2, 3 |
      | 2 | 1, 3, 4 | 4 | 3, 4 |
      | 3 | 1, 2, 5 | 5 | 4, 5 |
      | 4 | 2, 5, 6 | 6 | 5, 6 |
      | 5 | 3, 4, 6 | | 6 |
      | 6 | 4, 5 | | Empty |

      Now walk back. Station 6 was reached from 4, which was reached from 2, which was reached
      from 1. Reversed, that is the route 1, 2, 4, 6.

      Station 5 also sees 6, but comes too late to change anything.
  approaches:
    - title: Breadth-first search with links back
      idea: |
        **Store the graph so that neighbours are cheap.** Going through all $m$ links for each
        station takes $O(nm)$, which is 10 billion steps here. A table of all pairs has as many
        entries. A list of neighbours for each station has only $2m$ in all.

        **Store a link back, not a route.** Putting whole routes in the queue copies up to $n$
        stations at each step. The table `previous` costs one number for each station, and doubles
        as the visited marks.

        **Read and write in bulk.** There can be 200,000 numbers. Read all of the input at once, or
        through a buffer, and print the route as one line.
      steps:
        - Read the links, adding each end to the other's list of neighbours.
        - Mark station 1 as reached, and put it in a queue.
        - >-
          Take the station at the front. For each neighbour that has not been reached, record this
          station as its previous one, and queue it.
        - Repeat step 3 until the queue is empty. If station $n$ was not reached, print `-1`.
        - >-
          Otherwise collect stations from $n$ back to 1. Reverse them, and print their number and
          then the stations.
      time: >-
        $O(n + m)$. Each station joins the queue at most once, and each link is looked at once from
        either end.
      space: $O(n + m)$, for the lists of neighbours, the links back and the queue.
      solutions: [accepted/bfs.py, accepted/bfs.java, accepted/bfs.cpp, accepted/bfs.js]
  interview:
    - >-
      **Ask about the graph.** "Do links work both ways? Do they all cost the same? May it be in
      several pieces? Will any shortest route do?"
    - >-
      **Say how you store it.** "Adjacency lists, because the graph is sparse. They take $O(n + m)$,
      where a matrix takes $O(n^2)$."
    - >-
      **Say how the route comes back.** "I record each node's parent when I queue it, then walk from
      the goal to the start and reverse."
    - >-
      **Mind the numbering.** Stations count from 1, so make room for $n + 1$ entries, and keep 0 or
      -1 for *none*.
  traps:
    - title: Links that work one way
      input: |
        3 2
        1 2
        3 2
      answer: |
        3
        1 2 3
      text: >-
        The second link is written from 3 to 2, but is used from 2 to 3. Code that stores one
        direction prints `-1`.
    - title: Replacing the previous station
      input: |
        3 3
        1 2
        2 3
        1 3
      answer: |
        2
        1 3
      text: >-
        Station 3 is waiting in the queue when station 2 sees it. If that may change its link back,
        the route becomes 1, 2, 3. Mark a station as it joins the queue, not as it leaves.
    - title: A stack where the queue belongs
      input: |
        5 5
        1 2
        2 5
        1 3
        3 4
        4 5
      answer: |
        3
        1 2 5
      text: >-
        Taking the newest station first goes on from 3 while 2 still waits, and finds 1, 3, 4, 5.
  edge_cases:
    - title: No links
      input: |
        2 0
      answer: -1
      text: The input is one line. Check that station $n$ was reached before you walk back from it.
    - title: A direct link
      input: |
        2 1
        2 1
      answer: |
        2
        1 2
      text: One link, but two stations, and 1 is printed first.
    - title: One long chain
      text: >-
        The route can hold all 100,000 stations. Walk back with a loop: outside Ladder, recursion
        that deep may overflow the stack.
  follow_ups:
    - title: How many shortest routes are there?
      text: >-
        Keep a distance and a count for each station. Whenever a link leads to a station exactly one
        further on, add this station's count to that one's.
    - title: Links that take different times
      text: >-
        The first visit is no longer the best. Take the station with the smallest total time from a
        heap, which is Dijkstra's method. The links back work as before.
  practise_next:
    - title: A route made of moves
      problem: snakes-and-ladders-route
      text: Walk back in the same way, but report the rolls of a die.
    - title: The same lists, another question
      problem: two-teams
      text: Use the levels of the search to split a graph in two.
