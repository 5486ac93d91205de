slug: tree-from-traversals
difficulty: medium
topics: [Tree, Divide and conquer, Hash table, Array]
link:
  title: LeetCode 105
  url: https://leetcode.com/problems/construct-binary-tree-from-preorder-and-inorder-traversal/
also_called:
  - Construct Binary Tree from Preorder and Inorder Traversal
  - Rebuild a Binary Tree
signature:
  name: buildTree
  parameters:
    - {name: preorder, type: "int[]"}
    - {name: inorder, type: "int[]"}
  returns: TreeNode
generated: {count: 20, seed: 1}
traps:
  assumes-a-search-tree:
    solutions: [wrong_answer/search_tree.py]
    explanation: >-
      You put smaller values on the left and larger ones on the right, but this need not be a search
      tree. A value's side depends only on whether it comes before the root in `inorder`.
  drops-leaves:
    solutions: [wrong_answer/drops_leaves.py]
    explanation: >-
      Your tree lacks its leaves, as happens when a range of one value is taken for an empty one. If
      both ends belong to the range, it is empty only when the first is beyond the last.
  left-part-too-short:
    solutions: [wrong_answer/short_left_part.py]
    explanation: >-
      Your left subtrees lose nodes, as when their part of `preorder` is cut short. It follows the
      root, so with `size` values it is `preorder[1 : size + 1]`.
  position-as-size:
    solutions: [rejected/position_as_size.py]
    explanation: >-
      Your code goes wrong inside right subtrees, as it does when a root's position in `inorder` is
      used as the size of its left subtree. Subtract the position at which the current range starts.
  right-side-first:
    solutions: [run_time_error/right_first.py]
    explanation: >-
      Your code fails once a node has two children, as it does when it reads `preorder` in turn but
      builds the right subtree first. The next values belong to the left subtree, so build that
      first.
hints:
  - Which value is certain to be the root?
  - >-
    Find the root in `inorder`. What do you know about the values before it, and where are those
    same values in `preorder`?
  - >-
    Each side is a smaller copy of the task. Describe it by a range of `inorder`, and take the roots
    from `preorder` one after another.
  - To avoid searching for each root, first store every value's position in a hash map.
editorial:
  insight: |
    **One list names the root, and the other divides the rest.** The first value in `preorder` is
    the root. In `inorder`, everything before it is its left subtree, and everything after it is
    its right. The same holds within each subtree.
  pattern: |
    **Divide and conquer on ranges.** When a structure is defined by recursion, find its top, split
    the input there, and pass positions down in place of copies.
  walkthrough:
    title: One root at a time
    input: preorder = [6,2,8,5,1,4], inorder = [8,2,5,6,1,4]
    answer: "[6,2,1,8,5,null,4]"
    text: |
      | Part of `inorder` | Next in `preorder` | To its left | To its right |
      | :-- | :-- | :-- | :-- |
      | 8, 2, 5, 6, 1, 4 | 6 | 8, 2, 5 | 1, 4 |
      | 8, 2, 5 | 2 | 8 | 5 |
      | 8 | 8 | Nothing | Nothing |
      | 5 | 5 | Nothing | Nothing |
      | 1, 4 | 1 | Nothing | 4 |
      | 4 | 4 | Nothing | Nothing |

      The second column is just `preorder`, read from start to end.
  approaches:
    - title: Search and copy
      idea: >-
        This is the shortest to write, and it passes with 3000 nodes. But on a chain, each level
        searches and copies nearly all that is left.
      steps:
        - Take the first value of `preorder` as the root, and search `inorder` for it.
        - Its index is the size of the left subtree. Cut both lists accordingly.
        - Build each subtree from its two parts.
      time: $O(nh)$ for $n$ nodes on $h$ levels, which is $O(n^2)$ for a chain.
      space: $O(nh)$ for the copies.
      solutions: [accepted/brute_force.py, accepted/brute_force.cpp]
    - title: A map of positions, and ranges
      idea: >-
        If you build the root, then the left subtree, then the right, you make the nodes in
        pre-order. So each call just takes the next value of `preorder`.
      steps:
        - Map each value to its position in `inorder`.
        - For an empty range of `inorder`, return no node.
        - Otherwise take the next value of `preorder`, and look up its position.
        - Build the left child from the range before it, and then the right from the range after.
      time: $O(n)$, with one look-up a node.
      space: $O(n)$ for the map and the calls.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask whether values repeat.** If they do, a root has several possible positions, and the
      lists may fit several trees.
    - >-
      **Start simple, then remove the waste.** "The search becomes a hash map, and the copies become
      two indices."
    - >-
      **Say whether a range includes its end.** Most mistakes here are off by one.
  traps:
    - title: Placing by value
      input: preorder = [3,8], inorder = [8,3]
      answer: "[3,8]"
      text: The 8 is larger than the root, yet it is the left child.
  follow_ups:
    - title: From post-order and in-order
      text: The root is now last. Read the post-order backwards, and build the right subtree first.
    - title: From pre-order and post-order
      text: These do not settle the tree. An only child gives the same lists on either side.
  practise_next:
    - title: Answers that come up from below
      problem: maximum-path-sum
      text: Another recursion in which all depends on what one call promises.
