slug: tree-diameter
difficulty: easy
topics: [Tree, Depth-first search, Recursion]
link: {title: LeetCode 543, url: "https://leetcode.com/problems/diameter-of-binary-tree/"}
also_called: [Binary Tree Diameter, Longest Path in a Binary Tree]
signature:
  name: diameterOfBinaryTree
  parameters:
    - {name: root, type: TreeNode}
  returns: int
generated: {count: 20, seed: 1}
drawing: tree
traps:
  only-through-the-root:
    solutions: [wrong_answer/through_the_root.py]
    explanation: >-
      You find only the longest path through the root. A longer one may lie inside a subtree. Try
      every node as the place where the path turns, and keep the greatest.
  counts-nodes:
    solutions: [wrong_answer/counts_nodes.py]
    explanation: >-
      Your answer is one too large, which is the number of nodes on the path. Its length is the
      number of links between them.
  passes-up-both-sides:
    solutions: [wrong_answer/passes_up_both_sides.py]
    explanation: >-
      You count every link of the tree, as happens when a call returns the sum of its two sides. A
      path cannot branch, so the parent can extend only the deeper side.
  returns-the-depth:
    solutions: [wrong_answer/returns_the_depth.py]
    explanation: >-
      You return the tree's depth. That is what a node tells its parent, but the answer is another
      number, the greatest sum of a node's two sides.
  measures-again-at-each-node:
    solutions: [time_limit_exceeded/brute_force.py]
    explanation: >-
      In a deep tree each node costs you as much as a whole walk, as it does when depths are
      measured afresh at every node. Let the one walk that finds the depths record the longest path
      too.
hints:
  - Every path has one highest node. If you knew which, how long could the path be?
  - >-
    It goes as far down as it can on each side, so add the depths of that node's two subtrees. How
    often would you measure the same subtree, if you tried every node?
  - >-
    Write the usual recursion for depth. Each call has both depths in hand, so let it also compare
    their sum with the best so far.
editorial:
  insight: >-
    **The longest path that turns at a node is its left depth plus its right depth.** A subtree's
    depth in nodes is also the number of links from its parent to its bottom. One walk finds every
    depth, and so every such sum.
  pattern: >-
    **Return one thing, and record another.** The parent needs a path that it can extend, which goes
    down one side. The answer may use both sides, so keep it apart.
  walkthrough:
    title: The best sum is not the root's
    input: root = [9,2,null,3,4,5,null,null,6]
    answer: "4"
    text: |
      The calls end in this order.

      | Node | Left depth | Right depth | Path that turns here | Returns |
      | :-- | :-- | :-- | :-- | :-- |
      | 5 | 0 | 0 | 0 | 1 |
      | 3 | 1 | 0 | 1 | 2 |
      | 6 | 0 | 0 | 0 | 1 |
      | 4 | 0 | 1 | 1 | 2 |
      | 2 | 2 | 2 | **4** | 3 |
      | 9 | 3 | 0 | 3 | 4 |
  approaches:
    - title: Measure both sides of every node
      idea: >-
        A node is measured once for each node above it. On a chain of 10,000 that is 50 million
        visits.
      steps:
        - Find the depths of the root's two subtrees, and add them.
        - Return the greatest of that sum and the two subtrees' own diameters.
      time: $O(nh)$ for $n$ nodes on $h$ levels, which is $O(n^2)$ for a chain.
      space: $O(h)$ for the calls.
      solutions: [time_limit_exceeded/brute_force.py, brute_force/brute_force.cpp]
    - title: Record it while finding depths
      idea: The call that works out a node's depth already has the two numbers to add.
      steps:
        - A missing node has depth 0.
        - Get the depths of both subtrees, and keep their sum if it is the best so far.
        - Return 1 more than the greater depth.
        - When the walk ends, the best sum is the answer.
      time: $O(n)$, as each node is visited once.
      space: $O(h)$ for the calls.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Is the length in links or in nodes? Must the path touch the root?"
    - >-
      **Say why nothing is missed.** "Every path has a highest node, and I try each node as that
      one."
    - >-
      **Keep the two numbers apart.** "I return the depth, and I record the diameter."
  traps:
    - title: Looking only at the root
      input: root = [1,null,2,3,4,5,null,6]
      answer: "4"
      text: The root's sum is 0 + 3. The path from 5 to 6 is longer.
    - title: Passing up both sides
      input: root = [1,2,null,3,4]
      answer: "2"
      text: There are three links, but no path can use them all.
  edge_cases:
    - title: One node
      input: root = [7]
      answer: "0"
      text: Both depths are 0, and there is no link to count.
  follow_ups:
    - title: Any number of children
      text: At each node, add the two greatest depths among its children.
  practise_next:
    - title: Paths with values
      problem: maximum-path-sum
      text: The same walk, but a side may be worth leaving out.
