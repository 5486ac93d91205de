slug: lowest-common-ancestor
difficulty: medium
topics: [Tree, Depth-first search]
signature:
  name: lowestCommonAncestor
  parameters:
    - {name: root, type: TreeNode}
    - {name: p, type: TreeNode, node_of: root}
    - {name: q, type: TreeNode, node_of: root}
  returns: TreeNode
  node_of: root
generated: {count: 20, seed: 1}
traps:
  assumes-a-search-tree:
    solutions: [wrong_answer/steers_by_value.py]
    explanation: >-
      You choose a side by comparing values, which works only in a binary search tree. Here the
      values are in no order, so either side may hold `p` or `q`.
  not-its-own-ancestor:
    solutions: [wrong_answer/needs_both_sides.py]
    explanation: >-
      You find nothing when one of the two nodes lies below the other. A node is its own ancestor,
      so the higher of the two is then the answer.
  highest-ancestor:
    solutions: [wrong_answer/overwrites_the_answer.py]
    explanation: >-
      You always return the root, which is the highest common ancestor. Every node above the answer
      also has both nodes below it, so do not let those replace the lowest one.
  stops-at-the-first:
    solutions: [wrong_answer/returns_the_first_found.py]
    explanation: >-
      You return whichever of `p` and `q` you meet first. Search both sides of a node before you
      decide: if each side finds one, that node is the answer.
  not-a-node-of-the-tree:
    solutions: [wrong_answer/returns_a_new_node.py]
    explanation: >-
      What you return is not a node of the tree. The examples show only the answer's value, but the
      function must return the node itself, not that value or a new node that holds it.
  searches-again-at-each-level:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      In a deep tree each level costs you as much as a search, as it does when a subtree is searched
      afresh at every level. Let one search report what it found on its way back up.
link:
  title: LeetCode 236
  url: https://leetcode.com/problems/lowest-common-ancestor-of-a-binary-tree/
also_called: [Lowest Common Ancestor of a Binary Tree, LCA, Least common ancestor, First common ancestor]
timer_minutes: 20
drawing: tree
hints:
  - >-
    Stand on the answer. Where can `p` and `q` be: to your left, to your right, or under your feet?
  - >-
    Either one is on each side, or you are on one of them and the other is below. What would each
    child have to tell you, for you to know that?
  - >-
    Let a call return the node that it found in its subtree, or nothing. If both children return a
    node, return yourself. If only one does, pass its node up.
editorial:
  insight: |
    **The answer is where the paths up from `p` and `q` meet.** Let each subtree report what it
    found. Only one node can hear from both its sides, and if none does, one of the two lies below
    the other.
  pattern: >-
    **Post-order recursion on a tree.** Reach for it when a node's answer follows from a short report
    by each child. Decide what a call returns before you write it.
  walkthrough:
    title: Reports on their way up
    input: root = [4,9,2,6,1,null,7,null,null,5,8], p = 6, q = 5
    answer: "9"
    text: |
      The calls end in this order.

      | Node | From the left | From the right | Returns |
      | :-- | :-- | :-- | :-- |
      | 6, which is `p` | Not asked | Not asked | 6 |
      | 5, which is `q` | Not asked | Not asked | 5 |
      | 8 | Nothing | Nothing | Nothing |
      | 1 | 5 | Nothing | 5 |
      | 9 | 6 | 5 | 9 |
      | 7, then 2 | Nothing | Nothing | Nothing |
      | 4 | 9 | Nothing | 9 |

      Only node 9 hears from both sides. The root just passes it on.
  approaches:
    - title: Walk down while one side holds both
      idea: >-
        This follows the definition, but it searches the same nodes again at every level. On a chain
        of $10^5$ nodes that is billions of steps.
      steps:
        - Start at the root.
        - Search each child's subtree for `p` and for `q`.
        - If one subtree holds both, move to that child and repeat. Otherwise stop.
      time: $O(nh)$ for $n$ nodes on $h$ levels, which is $O(n^2)$ for a chain.
      space: $O(h)$ for the calls.
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: One search that reports upwards
      idea: >-
        A call returns nothing if its subtree holds neither node, that node if it holds one, and the
        answer if it holds both. It need not look below `p`: if `q` is there, no other subtree will
        report anything, and `p` reaches the top.
      steps:
        - If the node is missing, or is `p` or `q`, return it.
        - Ask the left child and the right child.
        - If both return a node, return this one. Otherwise return whichever there is.
      time: $O(n)$. No node is visited twice.
      space: $O(h)$ for the calls.
      solutions:
        - accepted/bottom_up.py
        - accepted/bottom_up.java
        - accepted/bottom_up.cpp
        - accepted/bottom_up.js
  interview:
    - >-
      **Ask three things.** "Is it a search tree? Are both nodes sure to be in it? Is a node its own
      ancestor?"
    - >-
      **Say what a call returns.** "The answer if both are below me, the one that is if only one is,
      and otherwise nothing."
    - >-
      **Mention the depth.** A chain means $10^5$ nested calls. Ladder allows that; with an ordinary
      stack, record each node's parent in a loop, and climb from `p` and from `q`.
  traps:
    - title: Steering by value
      input: root = [5,9,7,null,null,1,2], p = 1, q = 2
      answer: "7"
      text: Both values are less than 5, but both nodes are to its right.
    - title: Waiting for one on each side
      input: root = [1,2,null,3], p = 2, q = 3
      answer: "2"
      text: No node has one on each side. The answer is `p` itself.
  edge_cases:
    - title: Two nodes
      input: root = [2,null,1], p = 1, q = 2
      answer: "2"
      text: One of them is the root, and so is the answer.
  follow_ups:
    - title: A node may be missing
      text: Stopping at `p` is then not safe. Search the whole tree, and count the nodes found.
    - title: Many questions on one tree
      text: >-
        Store each node's depth, and its ancestors 1, 2, 4 and so on levels up. A question then takes
        $O(\log n)$ time.
  practise_next:
    - title: A tree from the top down
      problem: tree-levels
      text: The other way to walk a tree, with a queue in place of recursion.
