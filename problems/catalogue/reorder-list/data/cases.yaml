sample/1:
  description: The ends, 10 and 60, come first. Then come 20 and 50, and then 30 and 40.
  input: head = [10,20,30,40,50,60]
  answer: [10,60,20,50,30,40]

sample/2:
  description: The middle node, which holds 9, has no partner and comes last.
  input: head = [7,2,9,4,6]
  answer: [7,6,2,4,9]

secret/01-one-node:
  description: The smallest list.
  hint: One half of the list may have no nodes.
  input: head = [8]
  answer: [8]

secret/02-two-nodes:
  description: The last node is already second.
  hint: If you move the last node to where it already is, does it end up linked to itself?
  input: head = [8,3]
  answer: [8,3]

secret/03-three-nodes:
  description: The shortest list that changes.
  hint: With an odd number of nodes, the middle one must be kept, and must end the list.
  input: head = [5,9,2]
  answer: [5,2,9]

secret/04-four-nodes:
  description: The shortest even list that changes.
  hint: The node that ends up last had a `next` before. Has it one still?
  input: head = [6,1,8,3]
  answer: [6,3,1,8]

secret/05-seven-nodes:
  description: Three pairs and a middle node.
  hint: The nodes from the back are taken last first.
  input: head = [11,12,13,14,15,16,17]
  answer: [11,17,12,16,13,15,14]

secret/06-equal-ends:
  description: Each node holds the same value as its partner.
  hint: Two pointers on equal values have not always met. Compare the nodes themselves.
  input: head = [4,7,2,2,7,4]
  answer: [4,4,7,7,2,2]

secret/07-extremes:
  description: The least and the greatest value, each several times.
  hint: Only a node's place matters, and not what it holds.
  input: head = [1000,1000,1,1000,1,1,1,1000]
  answer: [1000,1000,1000,1,1,1,1000,1]

secret/08-longest:
  description: The most nodes.
  hint: There is no time to walk to the end again for each node that you move.
  make: ([place % LARGEST_VALUE + 1 for place in range(MOST_NODES)],)

secret/09-longest-odd:
  description: The greatest odd number of nodes.
  hint: Walk the list only a few times in all, and keep its middle node.
  make: ([rng.randint(1, 9) for _ in range(MOST_NODES - 1)],)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: head = [966]
  answer: [966]

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: head = [9, 9]
  answer: [9,9]
