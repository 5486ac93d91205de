slug: reverse-linked-list
difficulty: easy
topics: [Linked list, Recursion]
link: {title: LeetCode 206, url: "https://leetcode.com/problems/reverse-linked-list/"}
also_called: [Reverse a Singly Linked List, Reverse List]
signature:
  name: reverseList
  parameters:
    - {name: head, type: ListNode}
  returns: ListNode
generated: {count: 20, seed: 1}
timer_minutes: 15
drawing: list
traps:
  only-the-old-head:
    solutions: [wrong_answer/loses_the_rest.py, wrong_answer/returns_the_old_head.py]
    explanation: >-
      Your answer is the old head alone. Either you overwrite its `next` before you have saved it,
      and lose the rest, or you return the old head, which is now the last node.
  returns-nothing:
    solutions: [wrong_answer/returns_past_the_end.py]
    explanation: >-
      You always return an empty list. When the walk ends, the pointer that walked is past the last
      node. The new head is the node just behind it.
  stops-a-node-early:
    solutions: [wrong_answer/stops_early.py]
    explanation: >-
      The last node, which should be the new head, is missing from your answer. Go on while there is
      a node, and not only while it has a `next`.
  leaves-a-cycle:
    solutions: [wrong_answer/old_head_keeps_its_link.py]
    explanation: >-
      Your list never ends, as happens when the old head still links to the second node, which now
      links back. The old head is the new last node, so clear its `next`.
  extra-node:
    solutions: [wrong_answer/starts_with_a_node.py]
    explanation: >-
      Your answer ends with an extra node that holds 0. The reversed part starts as no node at all,
      not as a new, blank one.
  crashes-when-empty:
    solutions: [run_time_error/empty_unchecked.py]
    explanation: You crash on the empty list. Test that there is a head before you read from it.
hints:
  - Draw three nodes and their arrows, before and after. No node has to move. What changes?
  - Each node must link to the one before it. It does not know that node, so you must remember it.
  - >-
    Keep `previous` and `node`. Save `node.next`, point `node.next` at `previous`, and move both on.
    Which of them is the head at the end?
editorial:
  insight: >-
    **Turn one link round at a time, and save it first.** You hold two lists: the part that is
    reversed, and the rest. Each step moves the first node of the rest to the front of the other.
  pattern: >-
    **Relinking in place.** Before you overwrite a link, keep what it led to in a variable. This
    loop is a step of many harder list problems.
  walkthrough:
    title: One list shrinks as the other grows
    input: head = [8,3,6,5]
    answer: [5,6,3,8]
    text: |
      | Step | From `previous` | From `node` |
      | :-- | :-- | :-- |
      | 0 | Nothing | 8, 3, 6, 5 |
      | 1 | 8 | 3, 6, 5 |
      | 2 | 3, 8 | 6, 5 |
      | 3 | 6, 3, 8 | 5 |
      | 4 | 5, 6, 3, 8 | Nothing |
  approaches:
    - title: Copy the values
      idea: An array can be read backwards. This is quick enough, but it takes memory.
      steps:
        - Put the values in an array.
        - Build a new list from them, last to first.
      time: $O(n)$ for $n$ nodes.
      space: $O(n)$.
      solutions: [accepted/brute_force.py]
    - title: Recursion
      idea: Once the rest is reversed, its last node is the one to which the head still links.
      steps:
        - Return a list of no nodes, or of one, as it is.
        - Reverse the list from `head.next`, and keep its new head.
        - Point `head.next.next` at `head`, clear `head.next`, and return the new head.
      time: $O(n)$.
      space: $O(n)$ for the calls.
    - title: Turn each link round
      idea: Starting `previous` as nothing makes the old head the end, with no special case.
      steps:
        - Start with `previous` as nothing, and `node` on the head.
        - Save `node.next`, and then point it at `previous`.
        - Move `previous` to `node`, and `node` to the saved one.
        - When there is no `node`, return `previous`.
      time: $O(n)$.
      space: $O(1)$.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "May I change the list, or does the caller still need it?"
    - >-
      **Say what stays true.** "`previous` heads the nodes that I have passed, reversed. `node`
      heads the rest, untouched."
    - >-
      **Count the stack.** "Recursion makes no nodes either, but its calls take linear space."
  traps:
    - title: Overwriting the link too soon
      input: head = [2,9,4]
      answer: [4,9,2]
      text: Once the 2 links to nothing, only a saved pointer can lead you to the 9.
    - title: Leaving the old head's link
      input: head = [9,4]
      answer: [4,9]
      text: If the 4 links to the 9 while the 9 still links to the 4, the list never ends.
  edge_cases:
    - title: No nodes
      text: The loop does not run, and `previous` is still nothing, which is the answer.
  follow_ups:
    - title: Only a part
      text: >-
        Run the same loop on that part. Then link the node before it to its new first node, and its
        new last node to the rest.
  practise_next:
    - title: Reverse one half
      problem: reorder-list
      text: This loop is the second of three steps.
    - title: Relink two lists
      problem: merge-two-lists
      text: The answer grows at its end, and not at its front.
