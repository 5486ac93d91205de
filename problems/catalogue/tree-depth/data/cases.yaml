sample/1:
  description: The longest path down is 6, 2, 8, 5.
  input: root = [6,2,7,4,8,null,null,null,null,5]
  answer: 4

sample/2:
  description: The root itself counts.
  input: root = [9]
  answer: 1

secret/01-empty:
  description: No nodes.
  hint: The root itself may be missing. How many levels are there then?
  full_feedback: true
  input: root = []
  answer: 0

secret/02-only-child:
  description: The root has only a left child.
  hint: Count nodes, not links. A node with one child is not the end of a path.
  input: root = [4,7]
  answer: 2

secret/03-full:
  description: Three full levels.
  hint: Nodes on the same level add only one to the depth.
  input: root = [1,2,3,4,5,6,7]
  answer: 3

secret/04-deep-on-the-right:
  description: A leaf on the left, and a chain on the right.
  hint: The first leaf that you meet need not be the deepest.
  input: root = [1,2,3,null,null,null,4,null,5]
  answer: 4

secret/05-zigzag:
  description: The deepest node lies on neither edge of the tree.
  hint: The longest path may turn left and right as often as it likes.
  input: root = [1,2,3,null,4,null,null,5,null,null,6]
  answer: 5

secret/06-fewer-but-deeper:
  description: The side with fewer nodes is the deeper one.
  hint: More nodes do not always mean more levels.
  input: root = [1,2,3,4,5,null,6,7,8,9,null,null,10,null,null,null,null,null,null,11]
  answer: 5

secret/07-zeros-and-extremes:
  description: Zeros on the longest path, and the least and the greatest value.
  hint: The values do not matter. A node that holds 0 is still a node.
  input: root = [0,100,0,null,null,-100,null,0]
  answer: 4

secret/08-left-chain:
  description: The most nodes, each a left child.
  hint: The tree can be as deep as it is large. Ask each subtree for its depth only once.
  make: (grown(rng, [1] * MOST_NODES, (1, 0)),)
  answer: 10000

secret/09-right-chain:
  description: The most nodes, each a right child.
  hint: Ask each subtree only once, and keep the result. Do not queue the children of missing nodes.
  make: (grown(rng, [1] * MOST_NODES, (0, 1)),)
  answer: 10000

secret/10-widest:
  description: The most nodes, on the fewest levels.
  hint: One level may hold thousands of nodes.
  make: ([1] * MOST_NODES,)
  answer: 14

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: root = [0]
  answer: 1

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: root = [-50, null, -50]
  answer: 2

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: root = [1, 2, 3, 3, 7, 11, 15]
  answer: 3

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: root = [1, null, 2, 3, 4, 5, 6, 5, 7]
  answer: 4

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: root = [0, null, 4, 3, 1, 4, null, null, 0, 0]
  answer: 5

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: root = [-4, 1, 5, 6, 1, -2, 3, 2, 9, -4, null, 9, 4, null, 9, 3, 2, 2, 7, -3, 2, 6, -3, 2, 1, 8, -5, null, 8, 3, null, 8, 2, 1]
  answer: 6

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: root = [8, null, 7, 3, 6, 4, null, 9, null, 7, null, 7, null, 8, null, 5, null, 9, null, 0, null, 2, null, 1, null, 3, null, null, null, 2, null, 0, null, 4, null, 5, null, 3, 2, 0, null, 4, null, 5, null, 4, null, 5, null, 5, null, 5, null, 8, null, null, null, null, 8, 5, 5]
  answer: 20

secret/hardened/008:
  description: Adds variety in size, in answer and in the mutants killed.
  input: root = [-75, null, 41, null, -22, null, -75, 3, null, null, -96, null, 54, null, 5, 74, null, 37, null, null, -26, -86, null, -45, null, -77, null, null, 15, 28, null, null, -62, 10, null, 73, null, null, -82, -89, null, -67, null, -61, null, null, 55, -61, null, 86, null, null, 19, null, 14, null, -93, null, -97, null, 2, null, -60, -34]
  answer: 33
