slug: redundant-connection
difficulty: medium
topics: [Graph, Union-find, Depth-first search]
link: {title: LeetCode 684, url: "https://leetcode.com/problems/redundant-connection/"}
also_called: [Redundant Edge, Find the Edge That Makes a Cycle]
signature:
  name: findRedundantConnection
  parameters:
    - {name: edges, type: "int[][]"}
  returns: int[]
generated: {count: 20, seed: 1}
traps:
  both-ends-seen:
    solutions: [wrong_answer/first_with_seen_ends.py, wrong_answer/last_with_seen_ends.py]
    explanation: >-
      You take a cable for spare because both its computers have appeared before. They may be in
      separate groups, which this cable is needed to join. Track which group each is in.
  joins-members-not-roots:
    solutions: [wrong_answer/links_the_computer.py]
    explanation: >-
      You forget earlier connections, as when a join changes the parent of the computer itself. That
      tears it from its old group. Find both roots, and make one the parent of the other.
  compares-parents:
    solutions: [wrong_answer/compares_parents.py]
    explanation: >-
      You miss that two computers are connected, as when only their parents are compared. Members of
      a group can have different parents. Follow the parents up to the roots, and compare those.
  first-of-the-ring:
    solutions: [wrong_answer/first_of_the_ring.py]
    explanation: >-
      Your cable can be taken out, but it is the first such cable in the list. Return the last.
  no-room-for-n:
    solutions: [run_time_error/too_short.py]
    explanation: >-
      You crash on reaching computer `n`, as when an array has only `n` places. The computers are
      numbered from 1 to `n`, so it needs `n + 1`.
drawing: {name: graph, first: 1}
hints:
  - >-
    With one cable too many, the network has exactly one ring. Which cables can be spared?
  - >-
    Plug the cables in one at a time, in order. Just before the ring closes, what is true of the two
    computers that the next cable joins?
  - >-
    Keep the computers in groups that are connected so far. You need to find a computer's group, and
    to merge two groups. Give each computer a parent, and name a group by its root.
editorial:
  insight: |
    **The answer is the first cable whose ends are already connected.** The network has exactly one
    ring, and just its cables can be spared. Add the cables in order: the ring closes when the last
    of its cables arrives.
  pattern: |
    **Union-find.** Use it when links arrive one by one, none is removed, and you keep asking
    whether two things are connected.
  walkthrough:
    title: Merging groups
    input: edges = [[1, 3], [2, 5], [3, 5], [1, 2], [4, 5]]
    answer: [1, 2]
    text: |
      At first, each computer is a group by itself.

      | Cable | Same group? | Groups afterwards |
      | :-- | :-- | :-- |
      | 1, 3 | No | {1, 3}, {2}, {4}, {5} |
      | 2, 5 | No | {1, 3}, {2, 5}, {4} |
      | 3, 5 | No | {1, 2, 3, 5}, {4} |
      | 1, 2 | **Yes** | This is the answer |
  approaches:
    - title: Unplug each cable
      idea: |
        Do what the task says. It passes for 1,000 computers, but would not for 100,000.
      steps:
        - Take the cables from last to first.
        - Search from computer 1 without that cable. If the search reaches all `n`, return it.
      time: $O(n^2)$
      space: $O(n)$
      solutions: [accepted/brute_force.py, accepted/brute_force.cpp]
    - title: Union-find
      idea: |
        Each group is a tree of parent links, named by its root. Two habits keep the trees low: hang
        the smaller group under the larger, and shorten each path that you follow.
      steps:
        - Make each computer its own parent.
        - For each cable, find the roots of its two ends.
        - If they are the same, return the cable. Otherwise, hang one root under the other.
      time: $O(n \, \alpha(n))$, where $\alpha(n)$ is at most 4 for any real input.
      space: $O(n)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Count the edges.** "A tree on $n$ nodes has $n - 1$ edges, so one more makes one cycle."
    - >-
      **Say why first is last.** "The first edge to close a cycle is that cycle's last edge in the
      list, and there is no other cycle."
  traps:
    - title: Seen is not connected
      input: edges = [[1, 4], [2, 3], [3, 4], [2, 4]]
      answer: [2, 4]
      text: Both ends of `[3, 4]` have appeared before it, but in different groups.
  edge_cases:
    - title: The answer is not at the end
      input: edges = [[2, 3], [3, 4], [2, 4], [1, 2]]
      answer: [2, 4]
      text: The last cable is the only one to computer 1.
  follow_ups:
    - title: Without union-find
      text: >-
        Keep removing computers that have just one cable. What remains is the ring, and the answer
        is its last cable. That takes $O(n)$ time.
  practise_next:
    - title: Choosing the cheapest cables
      problem: connect-all-points
      text: Kruskal's algorithm makes the same test on edges that are sorted by cost.
