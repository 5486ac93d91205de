sample/1:
  description: The three smallest values are 2, 6 and 9.
  input: root = [14,6,20,2,9,null,25], k = 3
  answer: 9

sample/2:
  description: The root is the smallest here, and 8 comes next.
  input: root = [7,null,11,8], k = 2
  answer: 8

secret/one-node:
  description: The smallest tree.
  hint: Places count from 1.
  input: root = [5], k = 1
  answer: 5

secret/answer-is-zero:
  description: The smallest value is 0, two levels down.
  hint: Can your code tell an answer of 0 from "not found yet"?
  input: root = [6,3,8,0], k = 1
  answer: 0

secret/zero-on-the-left:
  description: The answer is 0, and has a right child.
  hint: Can your code tell an answer of 0 from "not found yet"?
  input: root = [4,0,null,null,2], k = 1
  answer: 0

secret/last-place:
  description: The largest value is asked for, and is the largest allowed.
  hint: The answer may be the very last node that you visit.
  input: root = [40,10,70,null,null,null,10000], k = 4
  answer: 10000

secret/at-the-root:
  description: The answer is the root, after a whole left subtree.
  hint: When a call on the left subtree ends, does its caller know how many nodes it counted?
  input: root = [8,4,12,2,6,10,14], k = 4
  answer: 8

secret/just-after-the-root:
  description: The answer is at the far left of the right subtree.
  hint: The next value after a node need not be its right child.
  input: root = [3,1,9,null,null,7,null,5], k = 3
  answer: 5

secret/different-lengths:
  description: The values have from one to four digits.
  hint: If you sort, are the values compared as numbers or as text?
  input: root = [30,9,200,null,null,null,1000], k = 2
  answer: 30

secret/deepest-on-the-left:
  description: The most nodes as a chain to the left, with the answer at its end.
  hint: The tree can be as deep as it is large.
  make: (tree_of(rng, list(range(MOST_NODES)), "left"), 1)

secret/deepest-on-the-right:
  description: The most nodes as a chain to the right, with the answer at its end.
  hint: The tree can be as deep as it is large, and `k` as large as the tree.
  make: (tree_of(rng, list(range(1, MOST_NODES + 1)), "right"), MOST_NODES)

secret/large-and-bushy:
  description: A large tree with gaps among its values.
  hint: Count each node once, between its left subtree and its right.
  make: (tree_of(rng, sorted(rng.sample(range(LARGEST_VALUE), 7000)), "random"), 4321)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    root = [2]
    k = 1
  answer: 2

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    root = [145]
    k = 1
  answer: 145

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    root = [5705, 572]
    k = 1
  answer: 572

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    root = [3, 2, 7, 0, null, 4, null, null, 1, null, 6]
    k = 3
  answer: 2

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    root = [8037, 5018, null, 68, null, null, 4853, 4519, null, 4159, null, 1933, null, null, 3691, 3336, null, 2281]
    k = 5
  answer: 3691

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    root = [3, 1, 10, 0, 2, 6, 14, null, null, null, null, 4, 9, 13, 17, null, 5, 8, null, 12, null, 16, null, null, null, 7, null, null, null, 15]
    k = 4
  answer: 3

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    root = [5221, 3009, 6837, 2314, 3910, 5460, 8724, 43, 2512, 3857, 4642, 5259, 6499, 7831, 9113, null, null, null, null, null, null, null, 4704, null, null, null, null, null, null, null, 9338]
    k = 1
  answer: 43
