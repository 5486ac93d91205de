title: "Linked lists: never let go of the rest"
summary: Change links safely, with a dummy head and with pointers that move at different speeds.
minutes: 6
text: |
  A node has a value, `val`, and a link, `next`. You can reach a node only through a link to it. So these problems are about the *order* of a few assignments. Draw the boxes and arrows before you write any.

  ## When to think of it

  - You are given a list's head, and must **reorder, join or remove** nodes with no more memory.
  - You need a place, such as the middle, and **do not know the length**.
  - A design must move or remove an item in $O(1)$ time. Links in both directions allow that.

  ## The template

  To remove a node, or insert one, stand on the node *before* the place. The head has none before it, so give it one: a **dummy**. This removes every node that holds `unwanted`.

  ```python
  class ListNode:
      def __init__(self, val=0, next=None):
          self.val, self.next = val, next

  def remove_all(head, unwanted):
      dummy = before = ListNode(0, head)
      while before.next:
          if before.next.val == unwanted:
              before.next = before.next.next
          else:
              before = before.next
      return dummy.next
  ```

  It takes $O(n)$ time and $O(1)$ space. A dummy also serves to build a new list: keep a `tail`, and hang each node on it.

  ## An example

  Remove the sevens from 7 → 3 → 7 → 7 → 5.

  | Stands on | Sees | Does | List after |
  | :-: | :-: | :-- | :-- |
  | dummy | 7 | Unlinks | 3, 7, 7, 5 |
  | dummy | 3 | Steps | 3, 7, 7, 5 |
  | 3 | 7 | Unlinks | 3, 7, 5 |
  | 3 | 7 | Unlinks | 3, 5 |
  | 3 | 5 | Steps | 3, 5 |

  The head went just as the others did, with no special case.

  ## Two speeds

  When a pointer that takes two steps reaches the end, one that takes single steps is half way. Of two middle nodes, this gives the second.

  ```python
  def middle(head):
      slow = fast = head
      while fast and fast.next:
          slow, fast = slow.next, fast.next.next
      return slow
  ```

  ## The usual mistakes

  - **Overwriting your only link.** Save `node.next` in a variable before you point it elsewhere.
  - **Returning the old head,** which may have moved or gone. Return `dummy.next`.
  - **Leaving a tail attached.** When you split or reorder, set the last node's `next` to `None`, or you may make a loop.
  - **Not trying the small lists:** no node, one node and two.

  ::: question step-anyway
  Suppose that `before` stepped on after an unlinking too. What would be left of 3 → 7 → 7 → 5, when the sevens are removed?

  - [ ] 3 → 5
    That is the right result. But after the first 7 has gone, `before` would step *onto* the second, and it only examines the node after it.
  - [x] 3 → 7 → 5
    The second 7 is never examined. After an unlinking, `before.next` is a new node, so stay and look again.
  - [ ] 3 alone
    Each unlinking skips just one node, and only a 7. The 5 stays.
  :::
