sample/1:
  description: The subtree at the 6 has a 2 on the left, a 7 on the right, and nothing more.
  input: root = [8,5,6,null,9,2,7], subRoot = [6,2,7]
  answer: true

sample/2:
  description: The subtree at the 6 also holds the 4 below the 7, so it is not equal.
  input: root = [8,5,6,null,9,2,7,null,null,null,null,4], subRoot = [6,2,7]
  answer: false

secret/01-one-node-each:
  description: The smallest input.
  hint: The whole tree is one of its own subtrees.
  input: root = [0], subRoot = [0]
  answer: true

secret/02-second-is-larger:
  description: The second tree goes on where the first ends.
  hint: Either tree may run out first. Both must end in the same places.
  input: root = [5,3], subRoot = [5,3,null,1]
  answer: false

secret/03-not-a-leaf:
  description: The one value that is sought is in a node with children.
  hint: A subtree takes in everything below its top node.
  input: root = [1,4,2,6], subRoot = [4]
  answer: false

secret/04-other-side:
  description: The same values, with the child on the other side.
  hint: Left and right differ. Would your code notice which child is missing?
  input: root = [9,3,null,8], subRoot = [3,null,8]
  answer: false

secret/05-second-candidate:
  description: The first node with the right value fails, and the match lies below it.
  hint: Values may repeat. When one candidate fails, where else must you look?
  input: root = [4,4,7,4,null,null,null,2], subRoot = [4,2]
  answer: true

secret/06-gap:
  description: The children are there, but one is a level too low.
  hint: Once a match has begun, each child must match at once, and not somewhere further down.
  input: root = [5,1,8,null,null,2], subRoot = [5,1,2]
  answer: false

secret/07-gap-in-a-chain:
  description: A chain with one node too many in its middle.
  hint: Searching for a tree and comparing two trees are different questions.
  input: root = [7,null,3,null,6], subRoot = [7,null,6]
  answer: false

secret/08-end-of-a-number:
  description: One value's digits end another's.
  hint: If you write the trees as text, can a match begin in the middle of a number?
  input: root = [6,37], subRoot = [7]
  answer: false

secret/09-only-the-sign:
  description: The least and the greatest value, which differ only in sign.
  hint: Compare whole values, with their signs.
  input: root = [1,null,-10000,500], subRoot = [10000,500]
  answer: false

secret/10-digits-run-together:
  description: Values that read the same when written with nothing between them.
  hint: If you write the trees as text, is it clear where each value ends?
  input: root = [1,23], subRoot = [12,3]
  answer: false

secret/11-large-values:
  description: A match on the right, with large values.
  hint: Look on both sides, and compare values as numbers, not as objects.
  input: root = [1,9999,9999,null,null,-10000,10000], subRoot = [9999,-10000,10000]
  answer: true

secret/12-ends-of-numbers:
  description: Two near misses, whose top values end in the digits that are sought.
  hint: The top node's value must match in full, as every other must.
  input: root = [0,125,-25,null,4,null,4], subRoot = [25,null,4]
  answer: false

secret/13-starts-of-numbers:
  description: Two near misses, whose top values begin with the digits that are sought.
  hint: If you write the trees as text, can a match end in the middle of a number?
  input: root = [0,251,2500,4,null,4], subRoot = [25,4]
  answer: false

secret/14-longest-match:
  description: The most nodes, in chains of one value. Only the lowest 1,000 match.
  hint: Many comparisons may fail only at their very end. Keep going, and keep each one simple.
  make: (chain([1] * MOST_NODES, "L"), chain([1] * MOST_SOUGHT, "L"))
  answer: true

secret/15-longest-miss:
  description: The most nodes, in chains that differ only in the last value.
  hint: A comparison that fails must not start a new search from inside itself.
  make: (chain([1] * MOST_NODES, "R"), chain([1] * (MOST_SOUGHT - 1) + [2], "R"))
  answer: false

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    root = [4, null, 22, null, -585, 2, 18, null, 10]
    subRoot = [4, null, 22, null, -585, 2, 18, null, 10]
  answer: true

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    root = [0, 1, 0, null, null, 0, 0, 0, 0, 1, 1, null, 0, 0, 1, null, 0, 1, 0, 1, 1, 1, 1, 0, 0, 1, null, 1, 1, 1, 1, 0, 0, 1, 0, 0, 1, 0, 1, 1, 1, 1, 0, 0, 1, 0, null, null, 1, 0, 1, 1, 0, null, 0, 1, 1, 0, 0, 1, 0, 1, 0, 1, 1, 0, 1, 0, 1, 0, null, null, 1, 0, 1, 1, 1, 0, 1, 0, 0, 0, 1, 1, 0, 1, 0, 1, 0, 0, 1, 0, 0]
    subRoot = [1, 1, 2, 0, null, null, 1, 0, 1, 1, 0]
  answer: false

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    root = [0, 1, 0, null, null, 0, 0, 0, 0, 1, 1, null, 0, 0, 1, null, 0, 1, 0, 1, 1, 1, 1, 0, 0, 1, null, 1, 1, 1, 1, 0, 0, 1, 0, 0, 1, 0, 1, 1, 1, 1, 0, 0, 1, 0, null, null, 1, 0, 1, 1, 0, null, 0, 1, 10, 0, 10, 1, 10, 1, 0, 1, 1, 0, 1, 0, 1, 0, null, null, 1, 0, 1, 1, 1, 0, 1, 0, 0, 0, 1, 1, 0, 1, 0, 1, 0, 0, 1, 1, 0]
    subRoot = [1, 1, 1, 0, null, null, 1, 0, 1, 1, 0]
  answer: true

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    root = [-1, -5578, null, -1, null, 1826, -1, -7594, -1, 9725, -1, 8413, null, -1, null, -3812, null, -1, null, -1996, -1, null, null, -8913, null, -1, null, -445, null, -1, null, 8712, -1, 83, null, -1, null, -9924, null, -1, null, 8231, null, -1]
    subRoot = [-1, -5578, null, -1, null, 1826, -1, -7594, -1, 9725, -1, 8413, null, -1, null, -3812, null, -1, null, -1996, -1, null, null, -8913, null, -1, null, -445, null, -1, null, 8712, -1, 83, null, -1, null, -9924, null, -1, null, 8231, null, -1]
  answer: true
