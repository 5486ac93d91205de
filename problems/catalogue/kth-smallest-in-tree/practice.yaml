slug: kth-smallest-in-tree
difficulty: medium
topics: [Tree, Binary search tree, Depth-first search]
link: {title: LeetCode 230, url: "https://leetcode.com/problems/kth-smallest-element-in-a-bst/"}
also_called: [Kth Smallest Element in a BST, Kth Smallest Integer in BST]
signature:
  name: kthSmallest
  parameters:
    - {name: root, type: TreeNode}
    - {name: k, type: int}
  returns: int
generated: {count: 20, seed: 1}
drawing: tree
traps:
  counts-on-the-way-down:
    solutions: [wrong_answer/preorder.py]
    explanation: >-
      You count a node before its left subtree, so the root always comes first. The smaller values
      are on the left: count those, then the node, then the right subtree.
  counts-from-the-largest:
    solutions: [wrong_answer/from_the_largest.py]
    explanation: >-
      You return the `k`-th largest value. Visit the left subtree first, to count from the smallest.
  counts-from-zero:
    solutions: [rejected/from_zero.py]
    explanation: >-
      You go one value too far. Places count from 1, so in a sorted list the answer has the index
      `k - 1`.
  zero-as-not-found:
    solutions: [wrong_answer/zero_is_not_found.py]
    explanation: >-
      You lose the answer when it is 0, as happens when 0 also stands for "not found". Use `None`,
      `null` or -1 for that, and compare with it explicitly.
  sorts-as-text:
    solutions: [wrong_answer/sorts_as_text.js]
    explanation: >-
      You order the values as text, so 10 comes before 9. JavaScript's `sort` does that unless it is
      given `(a, b) => a - b`. Read from left to right, the tree needs no sorting at all.
hints:
  - Where in a search tree is the smallest value? Where is the next one?
  - >-
    All of a node's left subtree comes before it, and all of its right subtree after it. In which
    order should you visit the three?
  - >-
    Visit left, node, right, and count the nodes as you go. With a stack of your own, it is easy to
    stop at the `k`-th.
editorial:
  insight: |
    **A search tree is already sorted.** An in-order walk, which visits the left subtree, the node
    and then the right subtree, meets the values from the smallest up. Stop it at the `k`-th.
  pattern: |
    **In-order walk.** Treat a question about rank or neighbours in a search tree as one about a
    sorted list, and let the walk supply that list one value at a time.
  walkthrough:
    title: Three values off the stack
    input: root = [14,6,20,2,9,null,25], k = 3
    answer: "9"
    text: |
      | Place | Pushed | Popped | Stack afterwards |
      | :-- | :-- | :-- | :-- |
      | 1 | 14, 6, 2 | 2 | 14, 6 |
      | 2 | Nothing, as 2 has no right child | 6 | 14 |
      | 3 | 9, the right child of 6 | 9 | 14 |

      The root's right subtree is never entered.
  approaches:
    - title: Collect and sort
      idea: This passes, but makes no use of the tree's order, and reads it all even for `k = 1`.
      steps:
        - Gather all values, in any order.
        - Sort them, and return the one at index `k - 1`.
      time: $O(n \log n)$ for $n$ nodes.
      space: $O(n)$
      solutions: [accepted/brute_force.py]
    - title: Walk in order, and stop early
      idea: >-
        The stack holds the nodes that are waiting for their left subtrees to be counted. Its top is
        the smallest value not yet counted.
      steps:
        - Go left as far as you can, pushing each node.
        - Pop a node and count it. If it is the `k`-th, return its value.
        - Move to its right child, and repeat.
      time: $O(h + k)$ for $h$ levels. Each node pushed is either counted or still on the stack.
      space: $O(h)$ for the stack.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Name the property.** "An in-order walk of a search tree is sorted, so I need its first `k`
      steps."
    - >-
      **If you recurse, share the count.** A number passed as an argument is a copy, so the caller
      never learns how many nodes the left subtree had.
    - >-
      **Give the cost with the height.** Even `k = 1` takes $O(n)$ on a chain to the left.
  traps:
    - title: Counting on the way down
      input: root = [8,4,12], k = 1
      answer: "4"
      text: The root is reached first, but must wait for its left subtree.
  edge_cases:
    - title: The answer is 0
      input: root = [3,0], k = 1
      answer: "0"
      text: So 0 cannot also mean that a subtree did not hold the answer.
  follow_ups:
    - title: Many questions, and a tree that changes
      text: >-
        Store each subtree's size in its root. The size on the left then tells you whether to go
        left, stop or go right, so a question takes $O(h)$. So does keeping the sizes right after a
        change.
  practise_next:
    - title: What the order says about the shape
      problem: tree-from-traversals
      text: An in-order list tells you which nodes lie on each side of a root.
    - title: With no tree to help
      problem: kth-largest
      text: The same kind of question, about an unsorted array.
