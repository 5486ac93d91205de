title: "Trees: trust the subtrees"
summary: Decide what one call returns, and the recursion writes itself.
minutes: 7
text: |
  A binary tree is either empty, or a node with two smaller trees, `left` and `right`. So do not follow the recursion down in your head. Suppose that both subtrees have answered rightly, and work out only this node's answer.

  ## When to think of it

  - A node's answer follows from what is **below** it. Return that upwards.
  - It depends on what is **above** it. Pass that down as an argument.
  - It is a **search tree**: all of the left subtree is smaller than the node, and all of the right is larger. Visiting left, node, right then gives the values in order.

  For one level at a time, use breadth-first search.

  ## The template

  Say in one sentence what a call returns. Give the empty tree's answer. Then combine. Often, what the parent needs is not what the problem asks for, so keep that answer on the side. This finds the largest sum of any node with all that is below it.

  ```python
  def richest_subtree(root):
      best = float("-inf")

      def total(node):
          """The sum of node and all below it."""
          nonlocal best
          if node is None:
              return 0
          left = total(node.left)
          right = total(node.right)
          here = node.val + left + right
          best = max(best, here)  # for the problem
          return here             # for the parent

      total(root)
      return best
  ```

  Each node is visited once, so the time is $O(n)$. The calls take $O(h)$ space, where $h$ is the tree's height.

  ## An example

  ```text
       -6
       / \
      3   -2
     / \    \
    4  -1    5
  ```

  The calls finish in this order, with children before their parent.

  | Node | Left | Right | Returns |
  | :-: | :-: | :-: | :-: |
  | 4 | 0 | 0 | 4 |
  | -1 | 0 | 0 | -1 |
  | 3 | 4 | -1 | 6 |
  | 5 | 0 | 0 | 5 |
  | -2 | 0 | 5 | 3 |
  | -6 | 6 | 3 | 3 |

  The root returns 3, but the answer is 6.

  ## The usual mistakes

  - **Starting `best` at 0,** when every value may be negative.
  - **Measuring a subtree afresh at each node.** On a tall tree, that takes $O(n^2)$. Return all that the parent needs, as a pair if need be.
  - **Assuming that the tree is balanced.** It may be one long chain, with $h = n$.
  - **Dropping a result.** A recursive call whose value you neither use nor return has told you nothing.

  ::: question up-or-down
  You must count the nodes that are larger than all of their ancestors. What should a call be given, or return?

  - [ ] It returns the largest value in its subtree
    That describes a node's descendants. Its ancestors are above it.
  - [ ] It is given its parent's value
    On the path 9, 2, 5, the 5 beats its parent, but not the 9.
  - [x] It is given the largest value on the path from the root
    One number sums up all the ancestors. Compare the node with it, and pass the larger of the two down.
  :::
