sample/1:
  description: >-
    Nodes 1, 2 and 3 form a triangle, and node 4 hangs from node 3. The answer reads the same, but
    its four nodes are new.
  input: node = [[2,3],[1,3],[1,2,4],[3]]
  answer: [[2,3],[1,3],[1,2,4],[3]]

sample/2:
  description: One node with no neighbours. It needs a copy too.
  input: node = [[]]
  answer: [[]]

secret/00-empty:
  description: The graph is empty, so there is no node to return.
  hint: You may be given no node at all. Test for that before you read its number.
  full_feedback: true
  input: node = []
  answer: []

secret/01-one-edge:
  description: Two nodes that list each other.
  hint: Even one edge is a way there and back. What happens when you meet node 1 again?
  input: node = [[2],[1]]
  answer: [[2],[1]]

secret/02-two-ways-to-a-node:
  description: A square, whose far corner is reached from both sides.
  hint: Two nodes share a neighbour. Their copies must share one copy of it.
  input: node = [[2,3],[1,4],[1,4],[2,3]]
  answer: [[2,3],[1,4],[1,4],[2,3]]

secret/03-numbers-out-of-order:
  description: A path whose numbers are not in the order in which a search meets them.
  hint: A copy takes its number from its original, not from the order of the search.
  input: node = [[4],[3,5],[2],[5,1],[4,2]]
  answer: [[4],[3,5],[2],[1,5],[2,4]]

secret/04-longest-path:
  description: The most nodes, in one line.
  hint: The numbers run from 1 to 100. If you keep the copies in an array, has it a place for 100?
  make: (path(MOST_NODES),)

secret/05-every-edge:
  description: The most nodes, each joined to every other.
  hint: There are very many paths to each node. Work through each node's neighbours only once.
  make: (complete(MOST_NODES),)
