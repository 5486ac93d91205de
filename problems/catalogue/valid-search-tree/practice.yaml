slug: valid-search-tree
difficulty: medium
topics: [Tree, Binary search tree, Depth-first search]
link: {title: LeetCode 98, url: "https://leetcode.com/problems/validate-binary-search-tree/"}
also_called: [Validate Binary Search Tree, Validate BST, Check for BST]
signature:
  name: isValidBST
  parameters:
    - {name: root, type: TreeNode}
  returns: bool
generated: {count: 20, seed: 1}
drawing: tree
traps:
  checks-only-children:
    solutions: [wrong_answer/children_only.py]
    explanation: >-
      You accept any tree in which each node is on the correct side of its parent. A node must be on
      the correct side of every ancestor. Pass down the range of values that a subtree may hold.
  allows-equal-values:
    solutions: [wrong_answer/allows_equal.py]
    explanation: >-
      You accept a tree in which a value occurs twice. Both comparisons are strict: a value that
      equals its limit is a fault.
  extreme-as-no-limit:
    solutions: [wrong_answer/int_limits.py]
    explanation: >-
      You refuse any tree that holds the lowest or the highest 32-bit value, as happens when those
      stand for "no limit". Start from 64-bit limits, from infinity, or from null.
  zero-as-no-limit:
    solutions: [wrong_answer/zero_is_no_limit.py]
    explanation: >-
      You miss a fault when the limit that it breaks is 0. A test such as `if low` takes 0 for no
      limit. Compare with `None` or `null`, or start from infinity.
  reads-subtrees-again:
    solutions: [time_limit_exceeded/brute_force.py]
    explanation: >-
      In a deep tree your time grows with the square of its size, as it does when each node reads
      its whole subtree. Pass limits down, so that each node is read once.
hints:
  - >-
    Draw a tree in which every child is on the correct side of its parent, but which is no search
    tree. Which node does the misplaced one clash with?
  - >-
    Walk from the root to some node. What does each turn to the left, or to the right, tell you
    about the values that may follow?
  - >-
    Give each call a lower and an upper limit. Going left, the node's value becomes the upper limit.
    Going right, it becomes the lower one.
editorial:
  insight: |
    **All of a node's ancestors boil down to two limits.** It must be less than each ancestor at
    which the path turned left, and greater than each at which it turned right. Only the tightest
    of each kind matters, so carry those two down.
  pattern: |
    **Pass a summary of the path down the tree.** When a node is judged by its ancestors, give the
    recursion a parameter for what they demand.
  walkthrough:
    title: The range narrows
    input: root = [8,3,12,1,9]
    answer: "false"
    text: |
      | Node | Must be above | Must be below | Fits |
      | :-- | :-- | :-- | :-- |
      | 8 | No limit | No limit | Yes |
      | 3 | No limit | 8 | Yes |
      | 1 | No limit | 3 | Yes |
      | 9 | 3 | 8 | No |

      The 9 suits its parent, but breaks the limit that came from the root. The 12 is never read.
  approaches:
    - title: Follow the definition
      idea: A node is read once for each of its ancestors. On a chain, that is 50 million reads.
      steps:
        - Compare the node with every value in its left subtree, and every value in its right.
        - Do the same for both children.
      time: $O(nh)$ for $n$ nodes on $h$ levels, which is $O(n^2)$ for a chain.
      space: $O(h)$ for the calls.
      solutions: [time_limit_exceeded/brute_force.py, brute_force/brute_force.cpp]
    - title: Read the values in order
      idea: A tree is a search tree exactly when its values rise from left to right.
      steps:
        - Visit the left subtree, then the node, then the right subtree.
        - Refuse a value that is not greater than the one visited before it.
      time: $O(n)$
      space: $O(h)$, if only the last value is kept.
    - title: Pass the limits down
      idea: >-
        The first limits must lie outside the 32-bit range, since a node may hold either end of it.
      steps:
        - An empty subtree fits any limits.
        - Refuse a node that is not strictly between its limits.
        - Check both children. This value is the upper limit on the left, the lower on the right.
      time: $O(n)$. Each node is read once.
      space: $O(h)$ for the calls.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "May values repeat? Can they reach the ends of the integer range?"
    - >-
      **Show why children are not enough.** Three nodes will do: 5, its left child 2, and that
      node's right child 6.
    - >-
      **Say what a call means.** "This subtree is a search tree, and all of it lies between these
      two limits."
  traps:
    - title: Looking only at the children
      input: root = [5,2,null,null,6]
      answer: "false"
      text: Each child suits its parent, but the 6 lies to the left of the 5.
  edge_cases:
    - title: The highest value
      input: root = [2147483647]
      answer: "true"
      text: It is not less than the highest `int`, so that cannot be the first upper limit.
  practise_next:
    - title: Use the order
      problem: kth-smallest-in-tree
      text: Reading a search tree from left to right gives its values sorted.
