slug: remove-nth-from-end
difficulty: medium
topics: [Linked list, Two pointers]
link: {title: LeetCode 19, url: "https://leetcode.com/problems/remove-nth-node-from-end-of-list/"}
also_called: [Remove Nth Node From End of List, Delete the Kth Last Node]
signature:
  name: removeNthFromEnd
  parameters:
    - {name: head, type: ListNode}
    - {name: n, type: int}
  returns: ListNode
generated: {count: 20, seed: 1}
drawing: list
traps:
  crashes-on-the-head:
    solutions: [run_time_error/no_dummy.py]
    explanation: >-
      You crash when the node to remove is the head. It has no node before it, and `n` steps from it
      lead off the list. Treat that case by itself, or put a dummy node in front.
  keeps-the-head:
    solutions: [wrong_answer/returns_the_old_head.py]
    explanation: >-
      When the head should go, you return the list unchanged. The answer must then start at the
      second node. If you use a dummy, return its `next`, and not `head`.
  one-node-late:
    solutions: [rejected/one_late.py, wrong_answer/one_late_guarded.py]
    explanation: >-
      You remove the node after the right one, as happens when you stop on the node itself and skip
      its `next`. Stop one node sooner.
  one-node-early:
    solutions: [wrong_answer/one_early.py]
    explanation: >-
      You remove the node before the right one. The last node is the 1st from the end, not the 0th,
      so go one node further before you unlink.
  counts-from-the-front:
    solutions: [wrong_answer/from_the_front.py]
    explanation: >-
      You remove the `n`th node from the front. Count from the end, where the last node is the 1st.
  finds-it-by-value:
    solutions: [wrong_answer/by_value.py]
    explanation: >-
      You remove the first node that holds the right value, but values may repeat. Compare the nodes
      themselves, or go by position.
hints:
  - >-
    If you knew the length, how far from the front would the node be? On which node must you stand
    to unlink it?
  - >-
    Two pointers that move together keep their distance. If the front one is on the last node, where
    do you want the other?
  - >-
    Put a dummy node before the head, and start both there. Give one a lead of `n` nodes. Then move
    both until it is on the last node.
editorial:
  insight: >-
    **A fixed gap measures from the end.** Keep one pointer `n` nodes ahead of another. When it is
    on the last node, the other is just before the node to remove.
  pattern: >-
    **Two pointers, a gap apart.** Use them to find a place relative to an end that you cannot yet
    see. Add a dummy node whenever the head might be removed.
  walkthrough:
    title: A gap of three
    input: head = [40,90,20,10,70,30], n = 3
    answer: [40,90,20,70,30]
    text: |
      | Moment | `behind` | `ahead` |
      | :-- | :-- | :-- |
      | After the lead | The dummy | 20 |
      | Step 1 | 40 | 10 |
      | Step 2 | 90 | 70 |
      | Step 3 | 20 | 30, the last |

      The 20 is then linked past the 10, to the 70.
  approaches:
    - title: Keep every node in an array
      idea: >-
        An array can be counted from its end. To save the memory, count the nodes in one pass, and
        walk to the right place in a second.
      steps:
        - Put the nodes in an array, and delete the `n`th from its end.
        - Link each node that is left to the next.
      time: $O(L)$ for $L$ nodes.
      space: $O(L)$ for the array.
      solutions: [accepted/brute_force.py]
    - title: Two pointers with a gap
      idea: The dummy gives the head a node before it, so the head is removed as any other node is.
      steps:
        - Put a dummy before the head, and both pointers on it.
        - Move `ahead` on by `n` nodes.
        - Move both until `ahead` is on the last node.
        - Link `behind` past its next node, and return the node after the dummy.
      time: $O(L)$.
      space: $O(1)$.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Is the last node number 1? Can `n` be more than the length?"
    - >-
      **Check the gap at both ends.** Try `n` as 1, and then as the length, aloud.
    - >-
      **Be exact about the gain.** "Two pointers take about as many steps as two passes. But I never
      have to go back to the start."
  traps:
    - title: Returning the old head
      input: head = [7,4], n = 2
      answer: [4]
      text: The dummy now links to the 4, but `head` is still the 7.
    - title: Going by value
      input: head = [4,1,4], n = 1
      answer: [4,1]
      text: The first node that holds 4 is not the one to remove.
  edge_cases:
    - title: The only node
      input: head = [5], n = 1
      answer: []
      text: >-
        `behind` stays on the dummy, which is then linked to nothing.
  practise_next:
    - title: Two speeds in place of a gap
      problem: linked-list-cycle
      text: One pointer gains on the other.
    - title: Find the middle
      problem: reorder-list
      text: That too can be done without counting.
