slug: two-teams
difficulty: medium
topics: [Breadth-first search, Graph, Union-find]
also_called:
  - Is Graph Bipartite
  - Possible Bipartition
  - Building Teams
  - Two-Colouring
  - Bicoloring
  - LeetCode 785
  - LeetCode 886
signature:
  name: canSplit
  parameters:
    - {name: n, type: int}
    - {name: rivals, type: "int[][]"}
  returns: bool
generated: {count: 32, seed: 1}
traps:
  only-one-group:
    solutions: [wrong_answer/only_from_player_zero.py, wrong_answer/only_from_first_pair.py]
    explanation: >-
      You only check the players who are linked to the first one. There can be several separate
      groups, so start a new search from every player who has no team yet.
  one-way-rivalry:
    solutions: [wrong_answer/one_way.py]
    explanation: >-
      You follow a rivalry in one direction only, so your search misses players whose team is
      already decided, and later guesses it. Store each pair under both of its players.
  any-ring-fails:
    solutions: [wrong_answer/any_ring_fails.py]
    explanation: >-
      You refuse every ring of rivals. Round a ring the teams alternate, which works out if its
      length is even. A rival who already has a team is a clash only if it is the same team.
  only-triangles:
    solutions: [wrong_answer/only_triangles.py]
    explanation: >-
      You only notice three players who are all rivals. A ring of five, seven or any odd number
      cannot be split either. Hand out teams along the rivalries, and look for a clash.
  guesses-too-early:
    solutions: [wrong_answer/in_order_of_pairs.py, wrong_answer/in_order_of_players.py]
    explanation: >-
      You place players in the order in which they are listed or numbered, and guess when nothing
      seems to decide. A later pair can link two guesses that disagree. Make one free choice in a
      group, and follow all that it forces before you make another.
  last-group-decides:
    solutions: [wrong_answer/last_group_decides.py]
    explanation: >-
      Your answer depends only on the last group that you search. If any group cannot be split, the
      answer is `false`: do not let a later result overwrite it.
  clash-is-lost:
    solutions: [wrong_answer/drops_inner_result.py]
    explanation: >-
      You miss a clash unless it involves the player at whom the search began. In a recursive
      search, that happens when the result of the inner call is thrown away: pass a `false` all the
      way up.
  tries-every-split:
    solutions: [time_limit_exceeded/every_split.py]
    explanation: >-
      Your time doubles with each player, as it does when every split is tried. There is only one
      free choice in each group of linked players, and it does not matter which way it goes.
drawing: {name: graph, nodes: n}
hints:
  - Put any one player on the first team. Whose team is now decided? And after theirs, whose?
  - >-
    Draw the players as nodes and the rivalries as edges. Try rings of three, four and five players
    on paper. When does handing out teams go wrong?
  - >-
    Search breadth first, and give each new player the opposite team to the one who led you there.
    When you meet a rival who already has a team, compare the two.
  - >-
    One search only covers one group of linked players. Loop over all the players, and start a
    search from each who has no team yet.
editorial:
  insight: |
    **There is almost nothing to choose.** Once one player has a team, their rivals must be on the
    other, the rivals of those must be on the first, and so on through everybody who is linked to
    them.

    Even the first choice does not matter: the other one gives the same split with the teams' names
    swapped. So follow the forced moves. If they ever put two rivals together, no split exists.
  pattern: |
    **Two-colouring, or testing whether a graph is bipartite.** Look for *two sides* and a list of
    pairs that must differ. A graph has such a colouring exactly when it has no cycle of odd length.
  walkthrough:
    title: The teams, level by level
    input: n = 7, rivals = [[0, 1], [0, 2], [1, 3], [2, 4], [3, 4], [5, 6]]
    answer: false
    text: |
      Start with player 0, and alternate the teams from one level of the search to the next.

      | Level | Players | Team | Because of |
      | :-- | :-- | :-- | :-- |
      | 0 | 0 | First | A free choice |
      | 1 | 1, 2 | Second | Player 0 |
      | 2 | 3, 4 | First | Players 1 and 2 |

      When player 3 leaves the queue, their rival 4 already has a team, and it is the same one. The
      two ways back to player 0 and the pair `[3, 4]` make a ring of five, so the answer is `false`.

      Without that pair, the search would end with no clash, and a second one would start from
      player 5.
  approaches:
    - title: Merge what must be equal
      idea: |
        Trying all $2^n$ splits is hopeless beyond a few dozen players. Instead, keep track of what
        the pairs so far imply, without naming any team.

        Give each player two items: "my team" and "the other team". If $a$ and $b$ are rivals, then
        $a$'s team *is* $b$'s other team, and the other way round. A union-find structure keeps
        items that are known to be equal in one set. It needs no list of neighbours, and can answer
        after every new pair.
      steps:
        - >-
          Make $2n$ sets of one item each. Item $p$ is the team of player $p$, and item $p + n$ is
          the other team.
        - >-
          For each pair, if $a$ and $b$ are in one set already, they are forced together: return
          `false`.
        - Otherwise merge the sets of $a$ and $b + n$, and those of $b$ and $a + n$.
        - If no pair fails, return `true`.
      time: $O(n + m \log n)$ for $m$ pairs, as each look-up halves the path that it walks.
      space: $O(n)$, for the sets.
      solutions:
        - accepted/union_find.py
        - accepted/union_find.java
        - accepted/union_find.cpp
        - accepted/union_find.js
    - title: Breadth-first search
      idea: |
        Search from any player, and put the even levels on one team and the odd levels on the other.
        Every edge is looked at, so if there is no clash, the split is a right one.

        **Why a clash is final.** In a breadth-first search, an edge joins players on the same level
        or on neighbouring levels. So two rivals on one team are on one level. Walk back from both
        until the paths meet: two paths of equal length and the edge between their ends make an odd
        ring. Teams must alternate round a ring, and round an odd one they cannot.
      steps:
        - List each player's rivals, adding every pair in **both** directions.
        - Take the next player who has no team. Put them on the first team, and in a queue.
        - >-
          Take the player at the front. Each of their rivals who has no team joins the opposite
          team, and the queue.
        - If a rival is on the same team as the player, return `false`.
        - When the queue is empty, go back to step 2. When everybody has a team, return `true`.
      time: >-
        $O(n + m)$ for $m$ pairs. Each player is queued once, and each pair is seen from both ends.
      space: $O(n + m)$, for the lists of rivals.
      solutions: [accepted/bfs.py, accepted/bfs.java, accepted/bfs.cpp, accepted/bfs.js]
  interview:
    - >-
      **Ask about the shape.** "Does a rivalry go both ways? Is everybody linked? May a team be
      empty?"
    - >-
      **Name the problem.** "This asks whether the graph is bipartite. One choice in each component
      forces the rest, so I never need to backtrack."
    - >-
      **Say what you store.** "One array with three values: no team yet, first and second. It is my
      visited set too."
    - >-
      **Say why the order is free.** "I need no distances, so depth-first search works as well. A
      queue spares me a recursion that is $n$ deep."
    - >-
      **Finish with the cost and a test.** "Time and space are $O(n + m)$." Then trace a triangle
      that player 0 is not part of.
  traps:
    - title: Searching from player 0 alone
      input: n = 4, rivals = [[1, 2], [2, 3], [3, 1]]
      answer: false
      text: >-
        Player 0 has no rivals, so one search ends at once and finds no clash. The triangle is never
        seen.
    - title: Storing a pair one way
      input: n = 2, rivals = [[1, 0]]
      answer: true
      text: >-
        With one-way edges, player 0 seems to have no rival, and joins the first team. Player 1
        starts a new search on the first team too, and finds a clash that is not there.
    - title: Placing players pair by pair
      input: n = 4, rivals = [[0, 1], [2, 3], [1, 3]]
      answer: true
      text: >-
        The first two pairs put 1 and 3 on the second team, and the third pair then fails. But
        placing 2 and 3 was a guess, and the opposite guess works. A search never guesses twice in
        one group.
    - title: Refusing every cycle
      input: n = 4, rivals = [[0, 1], [1, 2], [2, 3], [3, 0]]
      answer: true
      text: >-
        The search reaches player 2 from both sides, and both ask for the same team. Meeting a
        player again is not a clash.
    - title: Looking only for triangles
      input: n = 5, rivals = [[0, 1], [1, 2], [2, 3], [3, 4], [4, 0]]
      answer: false
      text: >-
        No three of these players are all rivals. Still, the teams cannot alternate round a ring of
        five.
  edge_cases:
    - title: One player
      input: n = 1, rivals = []
      answer: true
      text: The second team is empty, which is allowed.
    - title: Very uneven teams
      input: n = 5, rivals = [[0, 1], [0, 2], [0, 3], [0, 4]]
      answer: true
      text: One player takes on the other four.
    - title: A good group after a bad one
      input: n = 5, rivals = [[0, 1], [1, 2], [2, 0], [3, 4]]
      answer: false
      text: The last search succeeds, and must not overwrite the first one's failure.
  follow_ups:
    - title: Show why there is no split
      text: >-
        Remember who placed each player. At a clash, walk back from both rivals until the paths
        meet. That odd ring is a proof that anybody can check.
    - title: Count the splits
      text: >-
        If there is one, each of the $c$ groups can be flipped on its own, which gives $2^c$ ways to
        fill two named teams.
    - title: Three teams
      text: >-
        A rival now has two teams to choose from, so nothing is forced. Three-colouring is
        NP-complete, and no fast method is known.
  practise_next:
    - title: One search for each region
      problem: flood-fill
      text: The same spreading through all that is linked, on a grid.
    - title: Edges with a direction
      problem: task-order
      text: There, too, a cycle is what makes the task impossible, but its length does not matter.
