slug: reorder-list
difficulty: medium
topics: [Linked list, Two pointers, Stack]
link: {title: LeetCode 143, url: "https://leetcode.com/problems/reorder-list/"}
also_called: [Reorder Linked List, Fold a Linked List, Zip a Linked List]
signature:
  name: reorderList
  parameters:
    - {name: head, type: ListNode}
  returns: void
  result: head
generated: {count: 20, seed: 1}
timer_minutes: 25
drawing: list
traps:
  leaves-a-cycle:
    solutions: [wrong_answer/never_cuts.py]
    explanation: >-
      Your list never ends, as happens when the node that should be last keeps an old link. Cut the
      list between its halves, or clear the last node's `next` when you finish.
  not-in-place:
    solutions: [wrong_answer/new_list.py]
    explanation: >-
      You leave the caller's list as it was. A new list is not seen, whether you return it or assign
      it to `head`. Change the links of the nodes that you were given.
  back-half-not-reversed:
    solutions: [wrong_answer/no_reversal.py]
    explanation: >-
      You take the back half from its start, but it is needed from its end. Reverse it before you
      weave the halves together.
  loses-the-middle:
    solutions: [wrong_answer/loses_the_middle.py]
    explanation: >-
      With an odd number of nodes you lose the middle one. It has no partner, and must still end the
      list. If you split the list, give it to the front half.
  loses-the-back-half:
    solutions: [wrong_answer/old_start_of_the_back.py]
    explanation: >-
      Only the first node of the back half reaches your answer. Once that half is reversed, that
      node is its end. Weave from the half's new head.
  walks-to-the-end-each-time:
    solutions: [time_limit_exceeded/brute_force.py]
    explanation: >-
      Each node costs you more the longer the list is, as it does when you walk to the end for every
      node that you move. Reverse the back half once, and its nodes come in the order that you need.
hints:
  - Look at every other node of the answer, and then at those between. Which two lists do you see?
  - >-
    One is the front half. The other is the back half, backwards. How can you get that without an
    array?
  - >-
    Find the middle with a slow and a fast pointer, and cut there. Reverse the back half. Then take
    a node from each half in turn.
editorial:
  insight: >-
    **The answer is the front half woven with the back half reversed.** A singly linked list cannot
    be walked backwards, so turn round the part that you need backwards.
  pattern: >-
    **Split, reverse, merge.** When nodes are paired from the two ends of a list, these three short
    loops do the work of an array.
  walkthrough:
    title: Two halves become one
    input: head = [7,2,9,4,6]
    answer: [7,6,2,4,9]
    text: |
      | After | From `head` | The back half |
      | :-- | :-- | :-- |
      | The cut | 7, 2, 9 | 4, 6 |
      | The reversal | 7, 2, 9 | 6, 4 |
      | One node is woven in | 7, 6, 2, 9 | 4 |
      | The other is | 7, 6, 2, 4, 9 | Nothing |
  approaches:
    - title: Fetch the last node each time
      idea: This follows the statement, but 50,000 nodes take over 600 million steps.
      steps:
        - Walk to the last node, and unlink it.
        - Put it after the current node, move on by two, and repeat.
      time: $O(n^2)$ for $n$ nodes.
      space: $O(1)$.
      solutions: [time_limit_exceeded/brute_force.py, brute_force/brute_force.cpp]
    - title: An array of the nodes
      idea: An array can be read from both ends. This is quick enough, and a good first answer.
      steps:
        - Put the nodes in an array.
        - Link them from its two ends in turn, and clear the `next` of the last one taken.
      time: $O(n)$.
      space: $O(n)$.
    - title: Split, reverse and weave
      idea: The front half is never the shorter, so each node of the back half has one to follow.
      steps:
        - Find the last node of the front half with a slow and a fast pointer, and cut after it.
        - Reverse the back half.
        - Put each of its nodes after the next node of the front half.
      time: $O(n)$, in three passes.
      space: $O(1)$.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Name the three steps first.** Then write and check one at a time.
    - >-
      **Say where the middle goes.** "It stays in the front half, so it ends up last."
    - >-
      **Try both parities.** Lists of three and of four nodes show most mistakes.
  traps:
    - title: Forgetting to cut
      input: head = [6,1,8,3]
      answer: [6,3,1,8]
      text: The 1 still links to the 8. Putting the 8 after the 1 then links the 8 to itself.
    - title: Stopping after the last pair
      input: head = [5,9,2]
      answer: [5,2,9]
      text: The 9 is in no pair, but is in the answer.
  edge_cases:
    - title: One node
      input: head = [8]
      answer: [8]
      text: The back half is empty, so nothing is woven in.
  follow_ups:
    - title: Is a list a palindrome?
      text: Split and reverse in the same way. Then compare the halves, node by node.
  practise_next:
    - title: Weave, and unweave
      problem: copy-random-list
      text: Weaving a copy into its original saves a hash map.
