slug: subtree
difficulty: easy
topics: [Tree, Depth-first search, Recursion]
link: {title: LeetCode 572, url: "https://leetcode.com/problems/subtree-of-another-tree/"}
also_called: [Subtree of a Binary Tree, Check Subtree, Is Subtree]
signature:
  name: isSubtree
  parameters:
    - {name: root, type: TreeNode}
    - {name: subRoot, type: TreeNode}
  returns: bool
generated: {count: 20, seed: 1}
drawing: {name: tree, of: root}
traps:
  allows-more-below:
    solutions: [wrong_answer/allows_more_below.py]
    explanation: >-
      You accept a match that has further nodes below it. Where `subRoot` has no child, the subtree
      must have none either.
  gives-up-at-a-candidate:
    solutions: [wrong_answer/first_candidate.py]
    explanation: >-
      When a node has the right value but does not match, you never look below it. Values may
      repeat, so go on searching after a comparison fails.
  skips-nodes:
    solutions: [wrong_answer/searches_while_comparing.py]
    explanation: >-
      You accept a match with gaps in it, as happens when one function both searches and compares.
      Once two nodes are paired, their children must be equal trees. Test that with a second
      function.
  ignores-the-shape:
    solutions: [wrong_answer/values_only.py]
    explanation: >-
      You accept any run of the right values in the order of a walk, whatever its shape. If you
      write the trees out, put a mark for each missing child too.
  matches-part-of-a-number:
    solutions: [wrong_answer/part_of_a_number.py]
    explanation: >-
      You let the top of `subRoot` match the end of a longer number, such as 7 in 37 or in -7. If
      you search in text, put a separator before every value, the first included.
hints:
  - Start with an easier question. How would you tell whether two trees are equal?
  - >-
    Any node could be the top of the match. Keep the search for that node apart from the test for
    equal trees.
  - >-
    Testing at every node passes. To do better, ask how many nodes a matching subtree must have. Can
    one such subtree lie inside another?
editorial:
  insight: >-
    **Searching and comparing are two recursions.** One visits the candidates, and the other tests
    two trees for equality. Only a subtree of the right size can match, and testing just those makes
    the whole search linear.
  pattern: >-
    **Walk two trees in step.** Two missing nodes are equal, and one missing node is not. Otherwise
    compare the values, the left subtrees and the right subtrees.
  walkthrough:
    title: Only two subtrees have three nodes
    input: root = [6,6,6,2,9,2,7], subRoot = [6,2,7]
    answer: "true"
    text: |
      | Subtree | Nodes | Compared? |
      | :-- | :-- | :-- |
      | Each leaf | 1 | No |
      | The left 6 | 3 | Yes, but it has a 9 in place of the 7 |
      | The right 6 | 3 | Yes, and it is equal |
      | The whole tree | 7 | No |
  approaches:
    - title: Compare at every node
      idea: >-
        This passes, and is the usual answer. It is slowest on long chains of one value, where each
        comparison fails only at its end.
      steps:
        - Write a function that tells whether two trees are equal.
        - Return true if the tree equals `subRoot`, or if the search succeeds in either subtree.
      time: $O(nm)$, for trees of $n$ and $m$ nodes.
      space: $O(h)$ for the calls, where the first tree has $h$ levels.
      solutions: [accepted/brute_force.py, accepted/brute_force.cpp]
    - title: Compare only where the size is right
      idea: >-
        A subtree is larger than any inside it, so two of the same size share no node. All the
        comparisons together therefore visit each node of the first tree at most once.
      steps:
        - Count the nodes of `subRoot`.
        - Walk the first tree, and let each call return the size of its subtree.
        - Where the two sizes are the same, test the trees for equality.
      time: $O(n + m)$.
      space: $O(h)$ for the calls, where the deeper tree has $h$ levels.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Must the match go all the way down to the leaves? Can values repeat?"
    - >-
      **Write the equality test first.** The search is then three lines.
    - >-
      **Give the worst case.** "Two chains of one value cost $nm$. Checking the size first removes
      that."
  traps:
    - title: Searching inside a comparison
      input: root = [7,null,3,null,6], subRoot = [7,null,6]
      answer: "false"
      text: There is a 6 somewhere to the right of the 7, but it is not the 7's child.
    - title: Giving up too soon
      input: root = [4,4,null,2], subRoot = [4,2]
      answer: "true"
      text: The root has the right value and does not match. Its child does.
  edge_cases:
    - title: The whole tree
      input: root = [3,8], subRoot = [3,8]
      answer: "true"
      text: The root is a candidate too.
  follow_ups:
    - title: As a search in text
      text: >-
        Write each tree in pre-order, with a separator before every value and a mark for every
        missing child. A subtree is then a substring, which Knuth–Morris–Pratt finds in linear time.
  practise_next:
    - title: Another report from each subtree
      problem: lowest-common-ancestor
      text: Each call returns what it found, in place of a size.
