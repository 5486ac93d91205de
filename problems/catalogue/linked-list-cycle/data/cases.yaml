sample/1:
  description: After the 6 comes the 1 again, at position 2.
  input: head = [5,8,1,9,6], pos = 2
  answer: true

sample/2:
  description: The value 4 comes twice, but in two different nodes, and the list ends.
  input: head = [4,7,4], pos = -1
  answer: false

sample/3:
  description: The only node links to itself.
  input: head = [3], pos = 0
  answer: true

secret/01-empty:
  description: No nodes.
  hint: The head itself may be missing. Test for that before you read its `next`.
  input: head = [], pos = -1
  answer: false

secret/02-one-node:
  description: One node that links to nothing.
  hint: Two pointers that start on the same node have not yet met.
  input: head = [3], pos = -1
  answer: false

secret/03-two-nodes:
  description: A list of even length that ends.
  hint: A pointer that takes two steps can run out after the first of them, or after the second.
  input: head = [1,2], pos = -1
  answer: false

secret/04-all-alike:
  description: Equal values, and no cycle.
  hint: Compare the nodes themselves, not their values.
  input: head = [0,0,0,0,0,0], pos = -1
  answer: false

secret/05-marker-values:
  description: No cycle, and the values that one might use to mark a node as visited.
  hint: If you mark nodes by changing their values, could a node hold your mark from the start?
  input: head = [100000,-100000,-1,0,1], pos = -1
  answer: false

secret/06-longest-that-ends:
  description: The most nodes, and no cycle.
  hint: A long walk is not yet a cycle. If you count steps, allow for the longest list.
  make: (list(range(MOST_NODES)), -1)

secret/07-longest-ring:
  description: The most nodes, all in the cycle.
  hint: The pointers may need as many rounds to meet as the cycle has nodes.
  make: (list(range(MOST_NODES)), 0)

secret/08-loop-at-the-end:
  description: The most nodes, of which only the last is in the cycle.
  hint: A cycle need not pass through the head, and may be a single node.
  make: (list(range(MOST_NODES)), MOST_NODES - 1)
