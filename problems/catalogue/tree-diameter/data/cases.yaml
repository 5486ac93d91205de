sample/1:
  description: The path 1, 4, 8, 6, 7, 2 has five links.
  input: root = [6,8,7,null,4,2,null,1]
  answer: 5

sample/2:
  description: The longest path is 5, 3, 2, 4, 6. It does not reach the root.
  input: root = [9,2,null,3,4,5,null,null,6]
  answer: 4

secret/01-one-node:
  description: The smallest tree.
  hint: The length counts links, not nodes.
  input: root = [7]
  answer: 0

secret/02-two-nodes:
  description: One link.
  hint: A path may end at the root, and need not turn anywhere.
  input: root = [7,null,3]
  answer: 1

secret/03-two-children:
  description: A path from one child to the other.
  hint: A path may go up and then down again.
  input: root = [0,-100,100]
  answer: 2

secret/04-full:
  description: Three full levels.
  hint: A path cannot branch. How much of a subtree can its parent's path use?
  input: root = [1,2,3,4,5,6,7]
  answer: 4

secret/05-zigzag:
  description: A chain that turns at every node.
  hint: On its way down, a path may go left and right as it likes.
  input: root = [1,2,null,null,3,4,null,null,5]
  answer: 4

secret/06-inside-the-right:
  description: The root has two children, but the longest path lies below the right one.
  hint: The longest path may miss the root, even if the root has two children.
  input: root = [1,2,3,null,null,4,5,6,null,null,7,8,null,null,9]
  answer: 6

secret/07-two-levels-down:
  description: The longest path turns two levels below the root.
  hint: Any node may be the highest one of the longest path.
  input: root = [1,2,null,null,3,4,5,6,null,null,7,8,null,null,9]
  answer: 6

secret/08-longest-chain:
  description: The most nodes, in one line.
  hint: The tree can be as deep as it is large. Work out each subtree's depth only once.
  make: (grown(rng, [1] * MOST_NODES, (0, 0)),)
  answer: 9999

secret/09-deep-fork:
  description: The most nodes, with two arms of 4,000 below a chain of 2,000.
  hint: The longest path may be far below the root. Can one walk find both the depths and the path?
  make: (fork(rng, [1] * MOST_NODES, stem=2000),)
  answer: 8000

secret/10-widest:
  description: The most nodes, on the fewest levels.
  hint: The two ends of the longest path need not be on the same level.
  make: ([1] * MOST_NODES,)
  answer: 25

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: root = [0]
  answer: 0

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: root = [100]
  answer: 0

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: root = [7, -27, null, 7]
  answer: 2

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: root = [94, null, 95, 96, 97, 98]
  answer: 3

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: root = [-4, -64, 38, -80, -69, -2, null, 21, 51, 99, 18, 89, 58, 3, 21, null, 71, -73, 85, 35]
  answer: 7

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: root = [100, null, 62, null, -27, null, -43, null, -85, null, 9, null, 49, null, -56, null, -87, null, 7, null, -97, null, 46, null, -79, null, -12, null, 18, null, 3, null, -31, null, -31, null, -31, null, 98, null, -87, null, -76, null, 89, null, 89, null, 83, null, -31, null, -100, null, -13, -9, null, -100, null, 6, null, 10, null, -77, null, -100, null, -90, null, -35, null, -20, null, -100, null, -30, null, -100, null, 1, null, -36, null, 88]
  answer: 42
