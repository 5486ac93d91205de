sample/1:
  description: >-
    Nodes 1 and 6 have one parent and 14 has another, but all three are two steps below the root, so
    they share a level.
  input: root = [8, 3, 10, 1, 6, null, 14, null, null, 4, 7, 13]
  answer: [[8], [3, 10], [1, 6, 14], [4, 7, 13]]

sample/2:
  description: Each level has one node. A value may be 0, and may come more than once.
  input: root = [5, null, 0, 5]
  answer: [[5], [0], [5]]

secret/01-empty-tree:
  description: There is no root.
  hint: What do you return for a tree with no nodes? It has no levels, not one empty level.
  input: root = []
  answer: []

secret/02-root-alone:
  description: One node.
  hint: A root with no children is one level, and nothing comes after it.
  input: root = [7]
  answer: [[7]]

secret/03-root-of-zero:
  description: One node, whose value is 0.
  hint: A node whose value is 0 is still a node.
  input: root = [0]
  answer: [[0]]

secret/04-left-child-only:
  description: The root has only a left child.
  hint: A missing child leaves nothing in its level, not even a placeholder.
  input: root = [1, 2]
  answer: [[1], [2]]

secret/05-right-child-only:
  description: The root has only a right child.
  hint: A node may have a right child and no left one.
  input: root = [1, null, 2]
  answer: [[1], [2]]

secret/06-two-children:
  description: The left child has the larger value.
  hint: A level runs from left to right, whatever its values are. Do you keep both children?
  input: root = [2, 3, 1]
  answer: [[2], [3, 1]]

secret/07-full-levels:
  description: Four levels with no gaps.
  hint: >-
    Children join the queue while you are still taking their parents out. How do you know where a
    level ends?
  input: root = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
  answer: [[1], [2, 3], [4, 5, 6, 7], [8, 9, 10, 11, 12, 13, 14, 15]]

secret/08-last-level-part-full:
  description: The last level stops part of the way along.
  hint: The last level counts even if it is not full.
  input: root = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
  answer: [[1], [2, 3], [4, 5, 6, 7], [8, 9, 10]]

secret/09-left-chain:
  description: Every node is a left child.
  hint: A level need not be wider than the one above it.
  input: root = [1, 2, null, 3, null, 4, null, 5]
  answer: [[1], [2], [3], [4], [5]]

secret/10-right-chain:
  description: Every node is a right child.
  hint: Do you go on below a node that has no left child?
  input: root = [1, null, 2, null, 3, null, 4, null, 5]
  answer: [[1], [2], [3], [4], [5]]

secret/11-zigzag:
  description: A chain that turns at every node.
  hint: A step to the left and a step to the right both go down one level.
  input: root = [1, 2, null, null, 3, 4, null, null, 5, 6]
  answer: [[1], [2], [3], [4], [5], [6]]

secret/12-outer-cousins:
  description: Two arms with a widening gap between them.
  hint: Nodes at the same depth share a level, however far apart they are.
  input: root = [1, 2, 3, 4, null, null, 5, 6, null, null, 7]
  answer: [[1], [2, 3], [4, 5], [6, 7]]

secret/13-inner-cousins:
  description: Two arms that lean towards each other, and would cross on paper.
  hint: Everything below a left child comes before everything below its right sibling.
  input: root = [1, 2, 3, null, 4, 5, null, null, 6, 7]
  answer: [[1], [2, 3], [4, 5], [6, 7]]

secret/14-right-side-is-deeper:
  description: The left side ends at once, and the right goes on.
  hint: A leaf does not end the search. The first node of a level may be on the right of the tree.
  input: root = [1, 2, 3, null, null, 4, 5, null, null, 6, 7]
  answer: [[1], [2, 3], [4, 5], [6, 7]]

secret/15-wide-narrow-wide:
  description: Levels of 1, 2, 4, 1, 2 and 4 nodes.
  hint: Levels can shrink and grow again. Count each one afresh.
  input: |
    root = [1, 2, 3, 4, 5, 6, 7, null, null, null, 8, null, null, null, null, 9, 10, 11, 12, 13, 14]
  answer: [[1], [2, 3], [4, 5, 6, 7], [8], [9, 10], [11, 12, 13, 14]]

secret/16-equal-values:
  description: Every node has the same value.
  hint: Different nodes may hold the same value, and each belongs in the answer.
  input: root = [4, 4, 4, 4, 4, 4, 4]
  answer: [[4], [4, 4], [4, 4, 4, 4]]

secret/17-zeros-with-children:
  description: Nodes of value 0, some with children.
  hint: Test whether a node exists, not whether its value is true.
  input: root = [0, 0, 1, 2, 0, null, 0, null, null, 3]
  answer: [[0], [0, 1], [2, 0, 0], [3]]

secret/18-extreme-values:
  description: The smallest and largest values, and -1.
  hint: >-
    No value is free to serve as a marker: -1 is as good as any other.
  input: root = [-1, 1000, -1000, -1, null, -1000, 1000]
  answer: [[-1], [1000, -1000], [-1, -1000, 1000]]

secret/19-deeper-than-a-long:
  description: A chain of 71 nodes.
  hint: If you number the places of a full tree, the numbers double at each level and soon overflow.
  make: ([x for value in range(1, 72) for x in (value, None)][:-1],)

secret/20-widest:
  description: >-
    2,000 nodes with no gaps.
  hint: One level can hold nearly a thousand nodes.
  make: ([37 * i % 2001 - 1000 for i in range(2000)],)

secret/21-deepest-on-the-left:
  description: >-
    2,000 nodes in a chain to the left.
  hint: There can be 2,000 levels. Do you keep places for missing nodes, or cap the depth?
  make: ([-1000, *(x for i in range(1, 2000) for x in (37 * i % 2001 - 1000, None))][:-1],)

secret/22-deepest-on-the-right:
  description: >-
    2,000 nodes in a chain to the right.
  hint: There can be 2,000 levels. Do you keep places for missing nodes, or cap the depth?
  make: ([-1000, *(x for i in range(1, 2000) for x in (None, 37 * i % 2001 - 1000))],)
