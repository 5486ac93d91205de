sample/1:
  description: The root is 6. The values 8, 2 and 5 are on its left, and 1 and 4 on its right.
  input: preorder = [6,2,8,5,1,4], inorder = [8,2,5,6,1,4]
  answer: [6,2,1,8,5,null,4]

sample/2:
  description: The lists are the same, so no node has a left child.
  input: preorder = [7,-3,5], inorder = [7,-3,5]
  answer: [7,null,-3,null,5]

secret/one-node:
  description: The smallest tree.
  hint: A part of one value is a leaf, not an empty tree.
  input: preorder = [4], inorder = [4]
  answer: [4]

secret/left-child:
  description: Two nodes, with the larger on the left.
  hint: Which list tells you the side on which a child lies?
  input: preorder = [3,8], inorder = [8,3]
  answer: [3,8]

secret/right-child:
  description: Two nodes, with the smaller on the right.
  hint: The value after a root in pre-order need not be its left child.
  input: preorder = [8,3], inorder = [8,3]
  answer: [8,null,3]

secret/zigzag:
  description: A chain that turns at every node.
  hint: Either side of a node may be empty.
  input: preorder = [1,2,3,4,5], inorder = [2,4,5,3,1]
  answer: [1,2,null,null,3,4,null,null,5]

secret/fork-on-the-right:
  description: A node with two children lies in a right subtree.
  hint: Is a root's position in the whole list also the size of its left subtree?
  input: preorder = [5,9,2,7,4], inorder = [9,5,7,2,4]
  answer: [5,9,2,null,null,7,4]

secret/full-tree:
  description: Three full levels.
  hint: Where in pre-order does the right subtree begin?
  input: preorder = [10,20,40,50,30,60,70], inorder = [40,20,50,10,60,30,70]
  answer: [10,20,30,40,50,60,70]

secret/zero-and-extremes:
  description: The values include 0, -1 and both extremes.
  hint: Any value may be in the tree. Do not use one as an index, or to stand for "none".
  input: preorder = [0,3000,-1,-3000], inorder = [3000,-1,0,-3000]
  answer: [0,3000,-3000,null,-1]

secret/chain-to-the-left:
  description: The most nodes, each the left child of the one before.
  hint: The tree can be as deep as it is large. How much do you copy or search at each level?
  make: lists_of(rng, MOST_NODES, "left")

secret/chain-to-the-right:
  description: The most nodes, each the right child of the one before.
  hint: The tree can be as deep as it is large. How much do you copy at each level?
  make: lists_of(rng, MOST_NODES, "right")

secret/large-and-bushy:
  description: The most nodes, in a random shape.
  hint: Compare values by what they are. In Java, `==` on two `Integer` objects does not.
  make: lists_of(rng, MOST_NODES, "random")

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    preorder = [1]
    inorder = [1]
  answer: [1]

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    preorder = [0]
    inorder = [0]
  answer: [0]

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    preorder = [4, 3, 1, -4]
    inorder = [1, 3, 4, -4]
  answer: [4,3,-4,1]

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    preorder = [-2245, -2901, 2046]
    inorder = [2046, -2901, -2245]
  answer: [-2245,-2901,null,2046]

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    preorder = [2688, 2113, 2600, -696, -623, -2515, -1607, 1960, 2820, -106, -1475, 1967]
    inorder = [1967, -1475, -106, 2820, 1960, -1607, -2515, -623, -696, 2600, 2113, 2688]
  answer: [2688,2113,null,2600,null,-696,null,-623,null,-2515,null,-1607,null,1960,null,2820,null,-106,null,-1475,null,1967]

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    preorder = [17, 9, -30, -16, -19, 5, 20, -5, -12, 35, -35, -29, 30, 10, -11, 29, -10, -1, -8, 6, 22, 1, 12, 11, 25, 37, -32, -14, 7, -13, 0, -4, 2, 38, -39, 39, -31, -36, -22]
    inorder = [17, 9, -30, -16, -19, 5, 20, -5, -12, 35, -35, -29, 30, 10, -11, 29, -10, -1, -8, 6, 22, 1, 12, 11, 25, 37, -32, -14, 7, -13, 0, -4, 2, 38, -39, 39, -31, -36, -22]
  answer: [17,null,9,null,-30,null,-16,null,-19,null,5,null,20,null,-5,null,-12,null,35,null,-35,null,-29,null,30,null,10,null,-11,null,29,null,-10,null,-1,null,-8,null,6,null,22,null,1,null,12,null,11,null,25,null,37,null,-32,null,-14,null,7,null,-13,null,0,null,-4,null,2,null,38,null,-39,null,39,null,-31,null,-36,null,-22]
