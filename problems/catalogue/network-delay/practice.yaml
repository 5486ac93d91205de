slug: network-delay
difficulty: medium
topics: [Shortest path, Graph, Heap]
link: {title: LeetCode 743, url: "https://leetcode.com/problems/network-delay-time/"}
also_called: [Network Delay Time, Dijkstra's Algorithm, Single-Source Shortest Paths]
signature:
  name: networkDelayTime
  parameters:
    - {name: times, type: "int[][]"}
    - {name: n, type: int}
    - {name: k, type: int}
  returns: int
generated: {count: 20, seed: 1}
traps:
  first-route-wins:
    solutions: [wrong_answer/breadth_first.py, wrong_answer/settles_on_push.py]
    explanation: >-
      You keep the first route that you find to a server, though a later one may be quicker. A time
      is final only when it is the smallest of all that wait. Mark a server as it leaves a heap that
      is ordered by time, and not as it enters.
  two-way-links:
    solutions: [wrong_answer/two_way.py]
    explanation: >-
      Your update also travels backwards along links. Store each link only under the server that it
      leaves.
  orders-by-link:
    solutions: [wrong_answer/orders_by_link.py]
    explanation: >-
      You always take the shortest single link next, which need not give the quickest route. Order
      the heap by the whole time since the start.
  misses-unreached-servers:
    solutions: [wrong_answer/ignores_unreached.py]
    explanation: >-
      You return a time even when some server never gets the update. Count the servers that you
      reach, and return -1 if there are fewer than `n`.
  zero-is-no-link:
    solutions: [wrong_answer/zero_is_no_link.py]
    explanation: >-
      You ignore links whose delay is 0. In a table of delays, mark a missing link with something
      else, such as infinity.
drawing: {name: graph, nodes: n, first: 1, directed: true, start: k}
hints:
  - >-
    Each server gets the update by its quickest route from `k`. If you knew all those times, what
    would the answer be?
  - >-
    Think of the messages that are on their way at some moment. Can anything overtake the one that
    is due first?
  - >-
    Keep the messages in a heap, ordered by when they arrive. Take the earliest. If its server has
    no update yet, note the time and send new messages from there.
editorial:
  insight: |
    **Handle arrivals in order of time.** No delay is negative, so nothing sent later can beat the
    earliest message that is on its way. A server's first arrival is thus its shortest distance from
    `k`, and the answer is the largest of these.
  pattern: |
    **Dijkstra's algorithm.** For shortest routes whose edges have different costs, none negative,
    replace the queue of breadth-first search with a heap.
  walkthrough:
    title: The long way is quicker
    input: times = [[1, 2, 9], [1, 3, 1], [3, 4, 2], [4, 2, 3], [3, 2, 7]], n = 4, k = 1
    answer: 6
    text: |
      The heap holds pairs of `(time, server)`.

      | Taken | Settles | The heap afterwards |
      | :-- | :-- | :-- |
      | (0, 1) | Server 1 at 0 | (1, 3), (9, 2) |
      | (1, 3) | Server 3 at 1 | (3, 4), (8, 2), (9, 2) |
      | (3, 4) | Server 4 at 3 | (6, 2), (8, 2), (9, 2) |
      | (6, 2) | Server 2 at 6 | (8, 2), (9, 2) |

      The last two messages find server 2 settled, and are dropped.
  approaches:
    - title: Try every link, again and again
      idea: |
        This is the Bellman-Ford algorithm. A quickest route needs at most $n - 1$ links, and each
        round gets at least one more of them right. It passes at these limits.
      steps:
        - Give `k` the time 0, and every other server infinity.
        - For each link, lower the time of `v` if the time of `u` plus `w` is less.
        - Do that $n - 1$ times, and take the largest time.
      time: $O(nm)$, for $m$ links.
      space: $O(n)$
      solutions: [accepted/brute_force.py]
    - title: Dijkstra's algorithm
      idea: |
        In the right order, each link needs only one look. A server may be in the heap several
        times, and only its earliest entry counts.
      steps:
        - List each server's outgoing links, and put `(0, k)` in a heap.
        - Take the earliest entry. Skip it if its server is settled.
        - Otherwise settle the server, and push an arrival for each link to an unsettled one.
        - Return the largest settled time, or -1 if fewer than `n` servers are settled.
      time: $O(n + m \log m)$
      space: $O(n + m)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Are links one-way? Can a delay be zero, or negative?"
    - >-
      **Prove the greedy step.** "Any other route to this server passes through an entry of the heap
      that is no earlier, and can only add to it."
  traps:
    - title: Settling a server too soon
      input: times = [[1, 2, 10], [1, 3, 1], [3, 2, 1]], n = 3, k = 1
      answer: 2
      text: Server 2 is first seen with the time 10. Marking it then shuts out the route through 3.
  edge_cases:
    - title: A server with no links
      input: times = [[1, 3, 5]], n = 3, k = 1
      answer: -1
      text: Compare the number of settled servers with `n`, not with the number in `times`.
  follow_ups:
    - title: Dense networks
      text: >-
        With nearly $n^2$ links, drop the heap and scan an array for the earliest unsettled server.
        That takes $O(n^2)$ time.
  practise_next:
    - title: A limit on the number of links
      problem: cheapest-flights
      text: The cheapest way to a node is no longer the only one worth keeping.
