sample/1:
  description: The path 7, -2, 4, 6 is worth its toll.
  input: root = [4,-2,6,7,1]
  answer: 15

sample/2:
  description: The best path is 2, 5, 9. It misses the root, and stops short of the -1.
  input: root = [-8,3,5,null,null,2,9,-1]
  answer: 16

sample/3:
  description: Every room costs something, but a path has at least one node.
  input: root = [-6,-4,-9]
  answer: -4

secret/one-lowest-node:
  description: One node, with the lowest value.
  hint: A path cannot be empty, so the answer may be negative.
  input: root = [-1000]
  answer: -1000

secret/all-negative:
  description: Every value is negative, and the best is deep in the tree.
  hint: If no node is worth having, which path loses least?
  input: root = [-7,-5,-8,null,-2,-3]
  answer: -2

secret/zero-is-best:
  description: The best path is one node that holds 0.
  hint: Can your code tell a best sum of 0 from having none yet?
  input: root = [-1,0,-2]
  answer: 0

secret/root-alone:
  description: Both children only do harm.
  hint: A path need not go on to a leaf.
  input: root = [5,-1,-2]
  answer: 5

secret/one-side-only:
  description: One child helps, and the other does harm.
  hint: Each side of a node can be taken or left by itself.
  input: root = [5,-3,4]
  answer: 9

secret/no-branching:
  description: Every value is positive, but no path holds them all.
  hint: A path that goes on to a node's parent can use how many of that node's children?
  input: root = [1,2,3,4,5,6,7]
  answer: 18

secret/turns-below-the-root:
  description: The best path lies within the left subtree.
  hint: The highest node of the best path can be any node.
  input: root = [1,2,null,8,9]
  answer: 19

secret/ends-in-the-middle:
  description: A chain whose best part touches neither end.
  hint: A path may cross a negative node, and may start and stop anywhere.
  input: root = [-9,6,null,null,-2,7,null,null,-9]
  answer: 11

secret/larger-child-misleads:
  description: The smaller child leads to the better path.
  hint: Choose a side by the best that it leads to, not by its first value.
  input: root = [3,1,2,4,-1,null,null,null,null,20]
  answer: 25

secret/largest-sum:
  description: The longest chain, with the largest value throughout.
  hint: The tree can be as deep as it is large. Do not walk a subtree again for each ancestor.
  make: (tree_of(rng, [LARGEST_VALUE] * MOST_NODES, "left"),)
  answer: 30000000

secret/deep-and-mixed:
  description: The longest chain, turning at random, with values of both signs.
  hint: The tree can be as deep as it is large. Do not walk a subtree again for each ancestor.
  make: (tree_of(rng, rng.choices(range(-9, 10), k=MOST_NODES), "winding"),)

secret/large-and-bushy:
  description: The most nodes, in a random shape.
  hint: There are too many pairs of ends to try them all.
  make: (tree_of(rng, rng.choices(range(-1000, 1001), k=MOST_NODES), "random"),)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: root = [3]
  answer: 3

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: root = [-5]
  answer: -5

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: root = [1, -999]
  answer: 1

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: root = [995, -1000]
  answer: 995

secret/hardened/005:
  description: 'Kills the mutant at line 11: `0` becomes `float("-inf")`.'
  input: root = [-3, -2, null, -8, -5, -5]
  answer: -2

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: root = [-13, -11, -14, null, 5, -9]
  answer: 5

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: root = [3, -6, null, -1, null, -5, null, -605, null, null, -605, null, -605]
  answer: 3

secret/hardened/008:
  description: Adds variety in size, in answer and in the mutants killed.
  input: root = [629, 630, 631, 632, 633, -634, 635, 636, 637, 638, 639, 640, 641, 642, 643, 644]
  answer: 5080

secret/hardened/009:
  description: Adds variety in size, in answer and in the mutants killed.
  input: root = [-6, -7, -8, -9, -10, -11, -12, -13, -14, -15, -16, -17, -18, -19, 995, -21, -22, -23]
  answer: 995
