sample/1:
  description: The paths to 6 and to 5 share the nodes 4 and 9, and part after 9.
  input: root = [4,9,2,6,1,null,7,null,null,5,8], p = 6, q = 5
  answer: 9

sample/2:
  description: Node 8 lies below node 9, and 9 counts as its own ancestor.
  input: root = [4,9,2,6,1,null,7,null,null,5,8], p = 8, q = 9
  answer: 9

sample/3:
  description: One is on each side of the root.
  input: root = [3,8,5], p = 5, q = 8
  answer: 3

secret/01-two-nodes:
  description: The smallest tree, with p at its root.
  hint: A node is one of its own ancestors.
  input: root = [2,null,1], p = 2, q = 1
  answer: 2

secret/02-q-above-p:
  description: q is an ancestor of p, several levels up, and is not the root.
  hint: Either of the two may be the higher one, and the answer may be that node itself.
  input: root = [1,null,2,3,null,null,4,5], p = 5, q = 2
  answer: 2

secret/03-not-a-search-tree:
  description: Both values are below the root's, and both nodes are to its right.
  hint: The values say nothing about the side on which a node lies.
  input: root = [5,9,7,null,null,1,2], p = 1, q = 2
  answer: 7

secret/04-uneven-depths:
  description: p and q are on different levels, on the two sides of a node below the root.
  hint: If you climb from both nodes, do they reach their common ancestor at the same step?
  input: root = [1,2,null,3,4,null,null,5,null,6], p = 3, q = 6
  answer: 2

secret/05-zero-and-extremes:
  description: The answer holds 0, and p and q hold the extreme values.
  hint: Any value may be in the tree, 0 and -1 too. Do not let one of them stand for "not found".
  input: root = [-1,0,1,-1000000000,1000000000], p = 1000000000, q = -1000000000
  answer: 0

secret/06-deepest-tree:
  description: The most nodes, as a chain with p and q at its very end.
  hint: >-
    The tree can be as deep as it is large. Searching a subtree afresh at each level, or copying the
    path at each step, then takes quadratic time.
  make: fork_at_the_bottom(rng, MOST_NODES)
