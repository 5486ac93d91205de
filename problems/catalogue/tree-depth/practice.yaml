slug: tree-depth
difficulty: easy
topics: [Tree, Depth-first search, Breadth-first search, Recursion]
link: {title: LeetCode 104, url: "https://leetcode.com/problems/maximum-depth-of-binary-tree/"}
also_called: [Height of a Binary Tree, Depth of a Binary Tree, Max Depth]
signature:
  name: maxDepth
  parameters:
    - {name: root, type: TreeNode}
  returns: int
generated: {count: 20, seed: 1}
timer_minutes: 10
drawing: tree
traps:
  counts-links:
    solutions: [wrong_answer/counts_links.py]
    explanation: >-
      Your answer is one too small, which is the number of links on the path. The depth counts its
      nodes, so a root alone has depth 1.
  counts-every-node:
    solutions: [wrong_answer/counts_every_node.py]
    explanation: >-
      You return the number of nodes. That happens if you add the two sides, or raise one counter at
      every node. A path goes down only one side, so take the greater.
  follows-the-edges:
    solutions: [wrong_answer/outer_paths_only.py]
    explanation: >-
      You measure only the paths that go always left or always right. The deepest node may lie
      between them, so look at both children of every node.
  stops-at-the-first-leaf:
    solutions: [wrong_answer/nearest_leaf.py]
    explanation: >-
      You return the depth of the leaf that is nearest to the root. Go on until no node is left, as
      the farthest one is wanted.
  crashes-when-empty:
    solutions: [run_time_error/empty_unchecked.py]
    explanation: >-
      You crash on the empty tree. Test that there is a root before you read its children.
  asks-twice:
    solutions: [time_limit_exceeded/asks_twice.py]
    explanation: >-
      Each level about doubles your time, as it does when you call once to compare the two depths
      and again to return one. Keep each result in a variable.
hints:
  - If you knew the depths of the root's two subtrees, what would the whole tree's be?
  - >-
    A path goes down just one side, and the root adds a node to it. What depth should a missing
    subtree have, so that a leaf needs no special case?
editorial:
  insight: >-
    **A tree is one level deeper than its deeper subtree.** With 0 for no node, that sentence is the
    whole program.
  pattern: >-
    **Combine the children's answers.** Many questions about a tree need only a value for no node,
    and a way to make a node's value from those of its children.
  walkthrough:
    title: Depths on their way up
    input: root = [6,2,7,4,8,null,null,null,null,5]
    answer: "4"
    text: |
      The calls end in this order.

      | Node | From the left | From the right | Returns |
      | :-- | :-- | :-- | :-- |
      | 4 | 0 | 0 | 1 |
      | 5 | 0 | 0 | 1 |
      | 8 | 1 | 0 | 2 |
      | 2 | 1 | 2 | 3 |
      | 7 | 0 | 0 | 1 |
      | 6 | 3 | 1 | 4 |
  approaches:
    - title: Count the levels
      idea: This is as quick as recursion, and needs no deep stack.
      steps:
        - Start with a level that holds the root, if there is one.
        - Count the level, and replace it with all its children, until it is empty.
      time: $O(n)$ for $n$ nodes.
      space: $O(w)$, where the widest level has $w$ nodes.
      solutions: [accepted/brute_force.py]
    - title: Ask both subtrees
      idea: A missing child answers 0, so a leaf answers 1.
      steps:
        - If there is no node, return 0.
        - Otherwise return 1 more than the greater of the two subtrees' depths.
      time: $O(n)$, as each node is asked once.
      space: $O(h)$ for the calls, on $h$ levels.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Do I count nodes or links? What is the depth of an empty tree?"
    - >-
      **Compare the space.** "Recursion costs the height, and a queue costs the width."
    - >-
      **Mention the chain.** It means 10,000 nested calls. Ladder allows that, but Python's usual
      limit is 1,000.
  traps:
    - title: Following only the edges
      input: root = [1,2,3,null,4]
      answer: "3"
      text: Going always left meets two nodes, and so does going always right.
    - title: Adding the two sides
      input: root = [5,6,7]
      answer: "2"
      text: There are three nodes, but no path down holds both children.
  edge_cases:
    - title: No nodes
      text: The test that ends the recursion gives 0.
  follow_ups:
    - title: The nearest leaf
      text: >-
        Changing `max` to `min` is not enough, since a missing child is not a leaf. Going level by
        level lets you stop at the first leaf.
  practise_next:
    - title: A path that may turn
      problem: tree-diameter
      text: The same depths, put to a second use.
    - title: The levels themselves
      problem: tree-levels
      text: Keep each level, where here you only count it.
