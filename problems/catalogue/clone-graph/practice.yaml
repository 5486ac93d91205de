slug: clone-graph
difficulty: medium
topics: [Graph, Breadth-first search, Depth-first search, Hash table]
signature:
  name: cloneGraph
  parameters:
    - {name: node, type: GraphNode}
  returns: GraphNode
generated: {count: 20, seed: 1}
traps:
  returns-the-original:
    solutions: [wrong_answer/returns_the_original.py]
    explanation: >-
      You return the very node that you were given. It has the right numbers and edges, but it is no
      copy. Make a new node for each original, and return the one made for node 1.
  shallow-copy:
    solutions: [wrong_answer/shallow_copy.py]
    explanation: >-
      Your first node is new, but its edges lead back into the original graph, so the copy is
      shallow. Whatever you put in a copy's `neighbors` must be the neighbour's copy, even if you
      have met that neighbour before.
  skips-edges-to-known-nodes:
    solutions:
      - wrong_answer/links_new_nodes_only.py
      - wrong_answer/links_new_nodes_only_in_depth.py
    explanation: >-
      Your copy has only the edges by which a node was first found. A neighbour that you have met
      before needs no second copy, but it still needs its edge.
  doubles-each-edge:
    solutions: [wrong_answer/links_both_ends.py]
    explanation: >-
      Every neighbour is in your lists twice. The search meets an edge once from each end, so add it
      only to the copy of the node that you are working on.
  goes-round-for-ever:
    solutions: [rejected/visits_again.py]
    explanation: >-
      Your search does not end once the graph has an edge, since each edge also leads back. Record a
      node's copy before you go on to its neighbours, and do not go on from a node that has one.
link: {title: LeetCode 133, url: "https://leetcode.com/problems/clone-graph/"}
also_called: [Deep copy of a graph, Clone an undirected graph, Copy a graph]
timer_minutes: 20
drawing: graph
hints:
  - >-
    Copying a node means copying its neighbours, and one of their neighbours is the node itself.
    What must you remember, so as not to go round for ever?
  - >-
    A visited set says that a node has been copied. To add an edge to it, you also need to know
    *which* node is its copy.
  - >-
    Keep a map from each original to its copy, and search the graph. A neighbour that is not in the
    map gets a copy and is searched later. Either way, add the edge between the two copies.
editorial:
  insight: |
    **Each node is copied once, but is linked to many times.** So keep a map from each original to
    its copy. The same map tells you which nodes you have visited, and where a copied edge must end.
  pattern: >-
    **A graph search whose visited set is a map.** Reach for it whenever you rebuild a structure in
    which two links can lead to one node.
  walkthrough:
    title: A triangle with a tail
    input: "[[2,3],[1,3],[1,2,4],[3]]"
    answer: "[[2,3],[1,3],[1,2,4],[3]]"
    text: |
      Write 1′ for the copy of node 1. It is made first, and node 1 joins the queue.

      | Taken from the queue | New copies | Its copy's neighbours |
      | :-- | :-- | :-- |
      | 1 | 2′, 3′ | 2′, 3′ |
      | 2 | None | 1′, 3′ |
      | 3 | 4′ | 1′, 2′, 4′ |
      | 4 | None | 3′ |

      Node 2 finds nothing new, and still gets both its edges.
  approaches:
    - title: List the nodes, then look each one up
      idea: >-
        Make all the nodes first and all the edges afterwards, so that cycles cannot get in the way.
      steps:
        - Walk the graph, and put each node in a list unless it is there already.
        - Make a second list, with a copy of each.
        - For each edge, find its end in the first list, and link to the same place in the second.
      time: $O(nm)$ for $n$ nodes and $m$ edges, as every edge searches the list.
      space: $O(n)$, besides the copy.
      solutions: [accepted/brute_force.py]
    - title: One search, with a map of copies
      idea: >-
        A copy can be linked to while its own list is still empty, so one pass is enough. A
        depth-first search does as well, if it records a copy before it recurses.
      steps:
        - If there is no node, return none. Otherwise copy it, and queue the original.
        - Take a node from the queue. Copy and queue each neighbour that is not in the map.
        - Add the copy of every neighbour, new or not, to the list of this node's copy.
        - When the queue is empty, return the first copy.
      time: $O(n + m)$. Each node is queued once, and each edge is seen once from each end.
      space: $O(n)$ for the map and the queue, besides the copy.
      solutions: [accepted/bfs.py, accepted/bfs.java, accepted/bfs.cpp, accepted/bfs.js]
  interview:
    - '**Say what deep means.** "Nothing that I can reach from my answer belongs to the input."'
    - >-
      **Name the difficulty.** "The graph has cycles, so I record a copy before I look at its
      neighbours."
    - >-
      **Choose the key.** "The numbers differ here, but I key the map by the node, which also works
      when they repeat."
  traps:
    - title: Copying the list, and not its nodes
      input: "[[2],[1]]"
      answer: "[[2],[1]]"
      text: >-
        `Node(node.val, list(node.neighbors))` prints like the answer, but its neighbour is the
        original node 2.
    - title: Skipping a visited neighbour altogether
      input: "[[2,3],[1,3],[1,2]]"
      answer: "[[2,3],[1,3],[1,2]]"
      text: With the link inside the test for a new node, the copy is `[[2,3],[],[]]`.
  edge_cases:
    - title: No nodes
      text: For `[]` you are given no node. Test for that before you read its number.
    - title: One node
      input: "[[]]"
      answer: "[[]]"
      text: It has no neighbours, but the graph is not empty. Return a new node.
  follow_ups:
    - title: A list with random links
      text: Each node has `next`, and a link to any node at all. The same map copies it.
  practise_next:
    - title: Another search with a label on each node
      problem: two-teams
      text: The map holds a team in place of a copy.
