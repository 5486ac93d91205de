sample/1:
  description: At every node, the smaller values are to the left and the larger to the right.
  input: root = [8,3,12,1,6,10]
  answer: true

sample/2:
  description: The 9 is in the left subtree of the 8.
  input: root = [8,3,12,1,9]
  answer: false

sample/3:
  description: The left child is not less than the root.
  input: root = [4,4,7]
  answer: false

secret/lowest-value:
  description: One node, with the lowest value.
  hint: A node may hold any 32-bit value. Could one be mistaken for "no limit" or "none yet"?
  input: root = [-2147483648]
  answer: true

secret/highest-value:
  description: One node, with the highest value.
  hint: A node may hold any 32-bit value. Could one be mistaken for "no limit"?
  input: root = [2147483647]
  answer: true

secret/close-to-the-extremes:
  description: Neighbouring values at both ends of the range.
  hint: A 32-bit float cannot tell large neighbours apart. Subtracting values can overflow an int.
  input: root = [2147483646,-2147483647,2147483647,-2147483648]
  answer: true

secret/beyond-the-highest:
  description: The highest value has a right child.
  hint: What happens if you add 1 to the highest 32-bit value?
  input: root = [2147483647,null,2147483647]
  answer: false

secret/beyond-the-lowest:
  description: The lowest value has a left child.
  hint: What happens if you take 1 from the lowest 32-bit value?
  input: root = [-2147483648,-2147483648]
  answer: false

secret/equal-to-an-ancestor:
  description: A value equals that of its grandparent.
  hint: Less and greater are strict, at any distance.
  input: root = [5,2,8,null,5]
  answer: false

secret/too-small-on-the-right:
  description: A node suits its parent, but is less than the root, to whose right it lies.
  hint: Is it enough that each node is on the correct side of its parent?
  input: root = [10,5,20,null,null,7,25]
  answer: false

secret/distant-ancestor:
  description: Only the root, four levels up, shows the fault.
  hint: Every ancestor limits a node, however far above it is.
  input: root = [20,10,null,null,14,null,17,null,21]
  answer: false

secret/zero-above:
  description: A positive value lies to the left of 0.
  hint: Can your code tell a limit of 0 from no limit?
  input: root = [0,-4,null,null,2]
  answer: false

secret/zero-below:
  description: A negative value lies to the right of 0.
  hint: Can your code tell a limit of 0 from no limit?
  input: root = [0,null,6,-3]
  answer: false

secret/fault-on-the-left-only:
  description: The left subtree has a fault of its own, and all else is in order.
  hint: Does a failure in either subtree reach the top?
  input: root = [9,4,12,6]
  answer: false

secret/deepest-tree:
  description: The most nodes, in order, as a chain that turns at random.
  hint: The tree can be as deep as it is large. Do not read a subtree again for each ancestor.
  make: (tree_of(rng, list(range(MOST_NODES)), "winding"),)

secret/fault-at-the-bottom:
  description: The longest chain, whose only fault is its last node.
  hint: The tree can be as deep as it is large, and every node counts.
  make: (tree_of(rng, [1, *range(1, MOST_NODES)], "left"),)

secret/large-and-bushy:
  description: The most nodes, in order, with values from the whole range.
  hint: Values may be far apart, so compare them without subtracting.
  make: (tree_of(rng, sorted(rng.sample(range(LOWEST, HIGHEST), MOST_NODES)), "random"),)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: root = [33]
  answer: true

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: root = [-40]
  answer: true

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: root = [130]
  answer: true

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: root = [-2, -6, 0, -6, -5, -1, 2, null, null, null, -4, null, null, null, 2147483641]
  answer: false

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: root = [52, 42, null, 41, null, 40, null, 39, null, 38, null, 37, null, 36, null, 32, null, 31, null, 27, null, 23, null, 22, null, 21, null, 18, null, 16, null, 12, null, 11, null, 8, null, 7, null, null, 4, null, 3, null, 2, null, 0, null, -2147483648]
  answer: false

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: root = [4, -31, null, 31, null, -43, null, -8, null, 22, null, 49, null, -48, null, -37, null, -25, null, -3, null, 9, null, 26, null, 42, null, 54, null, -53, null, -45, null, -40, null, -34, null, -30, null, -19, null, -5, null, 0, null, 6, null, 17, null, 24, null, 29, null, 33, null, 44, null, 52, null, 59, null, -49, null, -46, null, -44, null, -38, null, -35, -33, -26, null, -24, null, -9, -6, -4, null, -2, null, 3, null, 7, null, 13, null, 21, null, 23, null, 25, null, 27, 30, 36, null, 43, null, 46, null, 50, null, 53, null, 56, null, 61]
  answer: false
