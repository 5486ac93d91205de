slug: maximum-path-sum
difficulty: hard
topics: [Tree, Depth-first search, Dynamic programming]
link: {title: LeetCode 124, url: "https://leetcode.com/problems/binary-tree-maximum-path-sum/"}
also_called: [Binary Tree Maximum Path Sum, Max Path Sum]
signature:
  name: maxPathSum
  parameters:
    - {name: root, type: TreeNode}
  returns: int
generated: {count: 20, seed: 1}
drawing: tree
traps:
  allows-an-empty-path:
    solutions: [wrong_answer/starts_at_zero.py]
    explanation: >-
      You return 0 when every value is negative. A path has at least one node, so start the best sum
      at the root's value, not at 0.
  path-branches:
    solutions: [wrong_answer/returns_both_sides.py]
    explanation: >-
      You add up nodes that form no path, because it branches. A node may use both its children only
      if it is the top of the path. To its parent it can offer just the better one.
  keeps-losing-arms:
    solutions: [wrong_answer/keeps_negative_arms.py]
    explanation: >-
      Your paths go on downwards even when that lowers the sum. A path may stop anywhere, so count a
      side with a negative sum as 0.
  only-through-the-root:
    solutions: [wrong_answer/through_the_root.py]
    explanation: >-
      You find the best path through the root, but a better one may lie wholly below it. Try every
      node as the top of the path.
  never-turns:
    solutions: [wrong_answer/downwards_only.py]
    explanation: >-
      You try only paths that run straight down. A path may also come up from one child and go down
      to the other, so add both sides when you update the best sum.
  walks-subtrees-again:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      In a deep tree your time grows with the square of its size, as it does when each node walks
      its subtrees afresh. Update the best sum in the same walk that finds the sums downwards.
hints:
  - Every path has one highest node. What does the rest of the path look like from there?
  - >-
    From its top, a path has up to two arms that run straight down. If you knew the best arm that
    starts at each child, what would be the best path with this top?
  - >-
    Let a call return the best arm that starts at its node, and record the best whole path
    separately. When is an arm better left out?
editorial:
  insight: |
    **Return one arm, but record two.** A path is its highest node and up to two arms that run
    straight down. Each node tries itself as the top, with the best arm on both sides. To its parent
    it offers only one side, since a path cannot branch.
  pattern: |
    **Post-order recursion with an answer on the side.** When a parent cannot build on the answer
    itself, return the part that it can extend, and keep the best answer in a shared variable.
  walkthrough:
    title: Arms on their way up
    input: root = [-8,3,5,null,null,2,9,-1]
    answer: "16"
    text: |
      The calls end in this order. A missing or negative arm counts as 0.

      | Node | Left arm | Right arm | Path with this top | Returns |
      | :-- | :-- | :-- | :-- | :-- |
      | 3 | 0 | 0 | 3 | 3 |
      | -1 | 0 | 0 | -1 | -1 |
      | 2 | 0 | 0 | 2 | 2 |
      | 9 | 0 | 0 | 9 | 9 |
      | 5 | 2 | 9 | **16** | 14 |
      | -8 | 3 | 14 | 9 | 6 |
  approaches:
    - title: Try each top by itself
      idea: >-
        This finds the same arms again for every ancestor. On the longest chain, that is 450 million
        steps.
      steps:
        - For a node, walk both subtrees to find the largest sum on the way down into each.
        - Add those to the node's value.
        - Repeat for every node, and keep the largest result.
      time: $O(nh)$ for $n$ nodes on $h$ levels, which is $O(n^2)$ for a chain.
      space: $O(h)$ for the calls.
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: One walk that returns the best arm
      idea: >-
        An arm may be left out, but the top may not. So the path is never empty, and the best sum
        starts at the value of a real node.
      steps:
        - Get the best arm from each child. Replace a negative one with 0.
        - Update the best sum with the node's value plus both arms.
        - Return the node's value plus the better arm.
      time: $O(n)$. Each node is visited once.
      space: $O(h)$ for the calls.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Can values be negative? May the path be empty? Must it end at leaves?"
    - >-
      **Keep the two sums apart.** "I return the best path that starts here and goes down. I record
      the best path that turns here."
    - >-
      **Check the range.** No sum exceeds 30 million, so 32 bits are enough.
  traps:
    - title: A path that branches
      input: root = [1,2,null,8,9]
      answer: "19"
      text: The four nodes add up to 20, but a path can use only two neighbours of the 2.
  edge_cases:
    - title: Nothing but tolls
      input: root = [-6,-4,-9]
      answer: "-4"
      text: The best path is the least bad node alone.
  follow_ups:
    - title: Return the path
      text: >-
        Remember the best top, and for each node the child that its arm takes. Then follow those
        choices down both sides.
  practise_next:
    - title: The same idea in a row
      problem: maximum-subarray
      text: A chain is an array, and dropping a negative arm is starting afresh.
    - title: Count edges instead
      problem: tree-diameter
      text: The same two arms, with nothing negative to leave out.
