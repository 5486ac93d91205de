sample/1:
  description: From the end, the nodes are 30, 70, 10 and so on. The third of them goes.
  input: head = [40,90,20,10,70,30], n = 3
  answer: [40,90,20,70,30]

sample/2:
  description: The third from the end is the head, so the list now starts at the 2.
  input: head = [6,2,8], n = 3
  answer: [2,8]

secret/01-only-node:
  description: The smallest input.
  hint: What is left when the only node goes?
  input: head = [5], n = 1
  answer: []

secret/02-first-of-two:
  description: The head of two nodes.
  hint: The head has no node before it, and what you return must then change.
  input: head = [7,4], n = 2
  answer: [4]

secret/03-last-of-two:
  description: The last of two nodes.
  hint: The last node has no node after it. Which link must change?
  input: head = [7,4], n = 1
  answer: [7]

secret/04-second:
  description: The node just after the head.
  hint: Does your test for removing the head hold only when it should?
  input: head = [9,8,3,6,1], n = 4
  answer: [9,3,6,1]

secret/05-last-but-one:
  description: The node just before the last.
  hint: To unlink a node, you must stand on the one before it.
  input: head = [9,8,3,6,1], n = 2
  answer: [9,8,3,1]

secret/06-repeated-value:
  description: The node's value also occurs before it and after it.
  hint: Values may repeat. Find the node by its place, not by what it holds.
  input: head = [4,1,4,2,4], n = 3
  answer: [4,1,2,4]

secret/07-extremes:
  description: The least and the greatest value.
  hint: A node that holds 0 is still a node, and may be the head.
  input: head = [0,100,0,100], n = 1
  answer: [0,100,0]

secret/08-head-of-the-longest:
  description: The most nodes, and the greatest n.
  hint: A pointer that takes `n` steps from the head may leave the list.
  make: (list(range(MOST_NODES)), MOST_NODES)

secret/09-end-of-the-longest:
  description: The most nodes, and the least n.
  hint: Count from the end, and start at 1.
  make: (list(range(MOST_NODES)), 1)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    head = [6]
    n = 1
  answer: []

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    head = [7, 1]
    n = 2
  answer: [1]

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    head = [86, 77, 46, 100, 66, 93, 58]
    n = 7
  answer: [77,46,100,66,93,58]
