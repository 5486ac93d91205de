sample/1:
  description: The 8 and the 3 change sides, and so do the 6 and the 1. The 9 becomes a left child.
  input: root = [5,8,3,6,1,null,9]
  answer: [5,3,8,9,null,1,6]

sample/2:
  description: An only child changes sides too.
  input: root = [7,4]
  answer: [7,null,4]

secret/01-empty:
  description: No nodes.
  hint: The root itself may be missing. Test for that before you read its children.
  full_feedback: true
  input: root = []
  answer: []

secret/02-one-node:
  description: A root with no children, which holds 0.
  hint: There may be nothing to swap. You must still return the root.
  input: root = [0]
  answer: [0]

secret/03-right-child-only:
  description: The root has only a right child.
  hint: A missing child changes sides just as a real one does.
  input: root = [2,null,6]
  answer: [2,6]

secret/04-full:
  description: Three full levels, with the least and the greatest value.
  hint: The children of every node change sides, and do so just once.
  input: root = [0,9,-9,100,5,-5,-100]
  answer: [0,-9,9,-100,-5,5,100]

secret/05-zigzag:
  description: A chain that goes left, right and left.
  hint: Go on below a node even if it has only one child.
  input: root = [1,2,null,null,3,4]
  answer: [1,null,2,3,null,null,4]

secret/06-equal-values:
  description: Only the shape changes.
  hint: Children with equal values may have different subtrees. Move the nodes, not their values.
  input: root = [4,4,4,4]
  answer: [4,4,4,null,null,null,4]

secret/07-symmetric:
  description: A tree that is its own mirror image.
  hint: If you overwrite one link first, do you still have the subtree that it led to?
  input: root = [1,6,6,2,3,3,2]
  answer: [1,6,6,2,3,3,2]

secret/08-left-chain:
  description: The most nodes, each a left child.
  hint: The tree can be as deep as it is large. Visit each node once, and no missing ones.
  make: (grown(rng, list(range(MOST_NODES)), (1, 0)),)

secret/09-right-chain:
  description: The most nodes, each a right child.
  hint: After a swap, are you sure which subtree you have yet to visit?
  make: (grown(rng, list(range(MOST_NODES)), (0, 1)),)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: root = [18]
  answer: [18]
