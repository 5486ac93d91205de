slug: invert-tree
difficulty: easy
topics: [Tree, Depth-first search, Breadth-first search, Recursion]
link: {title: LeetCode 226, url: "https://leetcode.com/problems/invert-binary-tree/"}
also_called: [Mirror Tree, Mirror a Binary Tree, Flip a Binary Tree]
signature:
  name: invertTree
  parameters:
    - {name: root, type: TreeNode}
  returns: TreeNode
generated: {count: 20, seed: 1}
timer_minutes: 15
drawing: tree
traps:
  overwrites-a-child:
    solutions: [wrong_answer/overwrites_left.py, wrong_answer/overwrites_right.py]
    explanation: >-
      One subtree is lost, and the other ends up on both sides. That happens when you overwrite one
      link and then read it to set the other. Save it in a variable first.
  only-at-the-root:
    solutions: [wrong_answer/root_only.py]
    explanation: >-
      Only the root's children change sides. Either you do not go on below them, or you swap between
      the two calls, which inverts one subtree twice and the other never.
  needs-both-children:
    solutions: [wrong_answer/swaps_pairs_only.py, wrong_answer/stops_at_an_only_child.py]
    explanation: >-
      You leave an only child on its side. Swap a node's two links even if one of them leads to no
      node, and go on below it.
  swaps-values:
    solutions: [wrong_answer/swaps_values.py]
    explanation: >-
      You swap the children's values, but their subtrees stay where they were. Swap the links, so
      that each child takes its subtree with it.
  returns-nothing:
    solutions: [wrong_answer/returns_nothing.py]
    explanation: >-
      You always return an empty tree. Even if you change the tree in place, return its root.
hints:
  - >-
    Draw a tree of three levels and its mirror image. Where has the root's left subtree gone, and
    how has it changed?
  - Suppose that both subtrees are already inverted. What is left to do at the root?
  - >-
    Invert each subtree by recursion, and put each result on the other side. A missing node is its
    own mirror image.
editorial:
  insight: >-
    **A mirror swaps the two children of every node.** Each swap carries whole subtrees across, and
    the swaps below put them right inside.
  pattern: >-
    **Recursion on a tree.** Say what the answer is for no node. Then trust the calls on the two
    subtrees, and work out only what the node itself must do.
  walkthrough:
    title: Swaps from the bottom up
    input: root = [5,8,3,6,1,null,9]
    answer: [5,3,8,9,null,1,6]
    text: |
      The leaves do not change. The other calls end in this order.

      | Node | Its children before | Afterwards |
      | :-- | :-- | :-- |
      | 8 | 6 and 1 | 1 and 6 |
      | 3 | None and 9 | 9 and none |
      | 5 | 8 and 3 | 3 and 8 |
  approaches:
    - title: Rebuild it by the opposite turns
      idea: This follows the statement, but walks down from the root again for each node.
      steps:
        - List each node with the turns that lead to it, parents first.
        - In a new tree, take the opposite turns, and put a copy of the node there.
      time: $O(nh)$ for $n$ nodes on $h$ levels.
      space: $O(nh)$ for the turns.
      solutions: [accepted/brute_force.py]
    - title: Swap at every node
      idea: >-
        The nodes may be visited in any order, if each is swapped once. So a queue or a stack does
        as well as recursion.
      steps:
        - If there is no node, return none.
        - Invert both subtrees, and keep the results.
        - Link each on the other side, and return the node.
      time: $O(n)$.
      space: $O(h)$ for the calls.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "May I change the tree, or do you want a new one?"
    - >-
      **Define it by itself.** "The mirror image has the mirrored right subtree on its left, and the
      mirrored left one on its right."
    - >-
      **Count the stack.** "The space is the height, which is $n$ for a chain."
  traps:
    - title: Overwriting a link
      input: root = [5,8,3]
      answer: [5,3,8]
      text: Once `root.left` is the 3, nothing leads to the 8 unless you saved it.
    - title: Swapping the values
      input: root = [1,2,3,4]
      answer: [1,3,2,null,null,null,4]
      text: The 4 must stay with the 2. If only values move, it ends up below the 3.
  edge_cases:
    - title: No nodes
      text: The test that ends the recursion covers the empty tree too.
  follow_ups:
    - title: Is a tree its own mirror image?
      text: >-
        Walk its two subtrees together, and compare the left child of each with the right child of
        the other.
  practise_next:
    - title: A number from each subtree
      problem: tree-depth
      text: The same recursion, with a result to combine.
