slug: linked-list-cycle
difficulty: easy
topics: [Linked list, Two pointers, Hash table]
signature:
  name: hasCycle
  parameters:
    - {name: head, type: ListNode}
    - {name: pos, type: int, cycle_of: head}
  returns: bool
generated: {count: 20, seed: 1}
traps:
  compares-values:
    solutions: [wrong_answer/remembers_values.py, wrong_answer/pointers_compare_values.py]
    explanation: >-
      You report a cycle where two different nodes hold the same value. Compare or remember the nodes
      themselves, not their values.
  meets-at-the-start:
    solutions: [wrong_answer/compares_before_moving.py]
    explanation: >-
      You report a cycle in every list of two or more nodes. That happens when the pointers are
      compared before they have moved apart, or when they move at the same speed.
  runs-off-the-end:
    solutions: [run_time_error/second_step_unchecked.py, run_time_error/first_step_unchecked.py]
    explanation: >-
      You crash on lists that end, but only on every other length. A pointer that takes two steps can
      run out after either, so check both `fast` and `fast.next` before it moves.
  waits-for-the-head:
    solutions: [time_limit_exceeded/waits_for_the_head.py]
    explanation: >-
      You find a cycle only if it leads back to the head, and otherwise go round for ever. The last
      node may link to any node, so what you compare with must get into the cycle too.
link: {title: LeetCode 141, url: "https://leetcode.com/problems/linked-list-cycle/"}
also_called: [Detect a loop in a linked list, Floyd's cycle detection, Tortoise and hare, Fast and slow pointers]
timer_minutes: 15
drawing: list
hints:
  - If you could remember every node that you have passed, how would you know a cycle?
  - >-
    Now do without that memory. Two runners set off at different speeds. What happens on a straight
    road, and what on a road that ends in a ring?
  - >-
    Move one pointer one node a round, and another two. Stop when the fast one runs out of list, or
    when both are on the same node.
editorial:
  insight: |
    **In a cycle, a fast pointer catches a slow one from behind.** It gains exactly one node a round,
    so the gap falls to zero and cannot be jumped. With no cycle, it reaches the end.
  pattern: >-
    **Fast and slow pointers.** Reach for them when each item leads to exactly one other, and you
    want a cycle or the middle without storing the items.
  walkthrough:
    title: The gap closes
    input: head = [5,8,1,9,6], pos = 2
    answer: "true"
    text: |
      The cycle is 1, 9, 6.

      | Round | `slow` | `fast` | Steps from `fast` on to `slow` |
      | :-- | :-- | :-- | :-- |
      | 0 | 5 | 5 | Not in the cycle yet |
      | 1 | 8 | 1 | `slow` is not in it yet |
      | 2 | 1 | 6 | 1 |
      | 3 | 9 | 9 | 0 |

      They meet inside the cycle, but not where it begins.
  approaches:
    - title: Remember every node
      idea: This is fast enough, and a good first answer. Its cost is the memory.
      steps:
        - Walk the list, and add each node to a set.
        - A node that is already in the set means a cycle. The end of the list means none.
      time: $O(n)$ for $n$ nodes.
      space: $O(n)$ for the set.
      solutions: [accepted/brute_force.py]
    - title: Fast and slow pointers
      idea: >-
        Once the slow pointer enters the cycle, the fast one is less than a lap behind it. So they
        meet before the slow one has been to any node twice over.
      steps:
        - Start both pointers on the head.
        - While `fast` and `fast.next` exist, move `slow` one node and `fast` two.
        - After each move, return true if they are on the same node.
        - If the loop ends, return false.
      time: "$O(n)$: at most $n$ rounds."
      space: $O(1)$.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - '**Start with the set.** "That takes linear space. With two pointers I need none."'
    - >-
      **Say why they meet.** "Inside the cycle the gap shrinks by one each round, so it reaches
      zero."
    - >-
      **Leave the list alone.** Marking nodes also takes constant space, but spoils the caller's
      data. Ask before you do it.
  traps:
    - title: Comparing values
      input: head = [4,4,4], pos = -1
      answer: "false"
      text: The pointers stand on equal values, but on different nodes.
    - title: Checking only one of the two steps
      input: head = [1,2,3], pos = -1
      answer: "false"
      text: After one round `fast` is on the last node. It exists, but `fast.next.next` does not.
  edge_cases:
    - title: No nodes
      text: The head is missing, and the loop's own test gives false.
    - title: A node that links to itself
      input: head = [3], pos = 0
      answer: "true"
      text: One node is enough for a cycle, so do not return early for a short list.
  follow_ups:
    - title: Where does the cycle begin?
      text: >-
        When the pointers meet, put one back on the head, and move both one node a round. They meet
        again at the cycle's first node.
    - title: The middle of a list
      text: With no cycle, the slow pointer is at the middle when the fast one reaches the end.
  practise_next:
    - title: Cycles in a graph
      problem: task-order
      text: Where a node may lead to several others, two pointers are no longer enough.
