slug: connect-all-points
difficulty: medium
topics: [Minimum spanning tree, Graph, Greedy, Union-find]
link:
  title: LeetCode 1584
  url: "https://leetcode.com/problems/min-cost-to-connect-all-points/"
also_called: [Min Cost to Connect All Points, Prim's Algorithm, Kruskal's Algorithm]
signature:
  name: minCostConnectPoints
  parameters:
    - {name: points, type: "int[][]"}
  returns: int
generated: {count: 20, seed: 1}
traps:
  grows-from-the-last-pin:
    solutions: [wrong_answer/one_line.py]
    explanation: >-
      Each of your wires leaves the pin that you connected last, so they form one line. The shortest
      new wire may leave any connected pin. Keep each loose pin's best distance so far.
  leaves-separate-groups:
    solutions: [wrong_answer/nearest_only.py]
    explanation: >-
      You give each pin its shortest wire, but leave groups of pins unconnected. That also happens
      if you skip a wire because both its pins have been used. Skip it only if they are already
      connected to each other.
  makes-rings:
    solutions: [wrong_answer/shortest_wires.py]
    explanation: >-
      You take the shortest wires even when they close a ring, so some pins are left out. Take a
      wire only if it joins two separate groups.
  measures-from-the-start:
    solutions: [wrong_answer/distance_from_start.py]
    explanation: >-
      You pay each pin's whole distance from the first pin, as Dijkstra's algorithm would. The wires
      on the way are already paid for. A new pin costs only its own wire.
  compares-all-pairs-each-time:
    solutions: [time_limit_exceeded/brute_force.py]
    explanation: >-
      Your time grows with the cube of the number of pins, as it does when each step looks at every
      pair again. Remember each loose pin's shortest wire, and update it from the newest pin alone.
hints:
  - >-
    The best wiring has no ring, since a wire of it could go. How many wires does it have?
  - >-
    Split the pins into any two groups. Some wire must cross between them. Is there ever a reason to
    do without the shortest one that does?
  - >-
    Grow one connected group from any pin, always adding the loose pin that is nearest to it.
  - >-
    Keep each loose pin's distance to the group. When a pin joins, only a wire to that pin can
    improve it.
editorial:
  insight: |
    **The shortest wire out of a group is always safe.** Add it to a best wiring that lacks it, and
    it closes a ring. That ring leaves the group by another wire too, which is no shorter and can be
    removed. So grow one group, by its shortest wire each time.
  pattern: |
    **Minimum spanning tree.** To connect everything at the least total cost, use Prim's or
    Kruskal's algorithm. When every pair is an edge, Prim's with a plain array is the quicker.
  walkthrough:
    title: Growing from one pin
    input: points = [[0, 0], [5, 0], [1, 2], [4, 3]]
    answer: 11
    text: |
      Call the pins A, B, C and D. The last three columns are their distances to the group.

      | Joins | Its wire | B | C | D |
      | :-- | --: | --: | --: | --: |
      | A | 0 | 5 | **3** | 7 |
      | C | 3 | 5 | | **4** |
      | D | 4 | **4** | | |
      | B | 4 | | | |

      The total is 3 + 4 + 4 = 11.
  approaches:
    - title: Look at every pair each time
      idea: |
        This follows the insight directly, but measures the same wires again at every step. That is
        too slow in Python, though C++ gets away with it.
      steps:
        - Measure every wire from a connected pin to a loose one.
        - Take the shortest, and repeat until no pin is loose.
      time: $O(n^3)$
      space: $O(n)$
      solutions: [time_limit_exceeded/brute_force.py, accepted/brute_force.cpp]
    - title: Kruskal's algorithm
      idea: |
        Grow many groups at once. It passes, but must store and sort half a million wires.
      steps:
        - Sort all pairs of pins by distance.
        - Take each wire whose pins are in different groups, and merge those with union-find.
      time: $O(n^2 \log n)$
      space: $O(n^2)$
    - title: Prim's algorithm
      idea: |
        Remember each loose pin's shortest wire to the group. Every step changes up to $n$ of these,
        so a heap would cost more than it saves.
      steps:
        - Give the first pin the distance 0, and the others infinity.
        - Connect the loose pin with the least distance, and add that to the total.
        - Lower each loose pin's distance if the new pin is nearer to it.
      time: $O(n^2)$
      space: $O(n)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Name it.** "This is a minimum spanning tree of a complete graph."
    - >-
      **Choose by density.** "There are about $n^2 / 2$ edges, so I will work them out as I go, and
      neither store nor sort them."
    - >-
      **Set it beside Dijkstra's.** "The loop is the same, but the key is one edge, not a whole
      path."
  traps:
    - title: Joining each pin to its nearest
      input: points = [[0, 0], [0, 2], [8, 0], [8, 2]]
      answer: 12
      text: That makes two separate pairs. A wire of length 8 is needed too.
    - title: Walking to the nearest pin
      input: points = [[0, 0], [2, 0], [-3, 0]]
      answer: 5
      text: A walk pays 2 and then 5. It is cheaper to run the second wire from the first pin.
  edge_cases:
    - title: One pin
      input: points = [[4, 4]]
      answer: 0
      text: The first pin joins for nothing, and then none is loose.
  practise_next:
    - title: The same loop for shortest routes
      problem: network-delay
      text: Order the nodes by their whole distance from the start.
