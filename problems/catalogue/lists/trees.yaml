title: Trees
summary: Ask each subtree one question, and put the answers together at its parent.
is_pattern: true
builds_on: [binary-search, linked-lists, stack]
position: 70
text: |
  lesson: trees
  tree-depth
  invert-tree
  tree-diameter
  subtree
  valid-search-tree
  kth-smallest-in-tree
  lowest-common-ancestor
  tree-from-traversals
  maximum-path-sum
