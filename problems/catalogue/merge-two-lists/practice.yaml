slug: merge-two-lists
difficulty: easy
topics: [Linked list, Two pointers, Recursion]
link: {title: LeetCode 21, url: "https://leetcode.com/problems/merge-two-sorted-lists/"}
also_called: [Merge Two Sorted Linked Lists, Sorted Merge]
signature:
  name: mergeTwoLists
  parameters:
    - {name: list1, type: ListNode}
    - {name: list2, type: ListNode}
  returns: ListNode
generated: {count: 20, seed: 1}
timer_minutes: 15
traps:
  drops-the-rest:
    solutions: [wrong_answer/drops_the_rest.py]
    explanation: >-
      Your answer ends as soon as one list runs out. What is left of the other is sorted, and no
      less than anything that you have taken, so link it on.
  returns-the-dummy:
    solutions: [wrong_answer/returns_the_dummy.py]
    explanation: >-
      Your answer starts with an extra node that holds 0. A dummy node only gives you something to
      link to. Return the node after it.
  takes-one-from-each:
    solutions: [wrong_answer/takes_both.py]
    explanation: >-
      You take a node from each list in every round. But the two least values may be in the same
      list. Take only the smaller head, and compare again.
  loses-a-tie:
    solutions: [wrong_answer/one_of_a_tie.py]
    explanation: >-
      When the two heads are equal, only one of them reaches your answer. Take either, and leave the
      other for the next round.
  sorts-as-text:
    solutions: [wrong_answer/sorts_as_text.js]
    explanation: >-
      Your values are in the order of their text, with 10 before 9. JavaScript's `sort()` does that
      unless you pass it `(a, b) => a - b`.
  crashes-when-empty:
    solutions: [run_time_error/empty_unchecked.py]
    explanation: >-
      You crash when a list is empty from the start. Test both heads before you read their values,
      or start from a dummy node, so that the first node needs no special case.
hints:
  - Only two nodes could be the head of the answer. Which are they?
  - Take the smaller of them. What is left is two sorted lists again.
  - >-
    Start the answer with a dummy node, and keep a pointer to its last node. When one list runs out,
    a single link adds all of the other.
editorial:
  insight: >-
    **The least value left is always at the head of one of the lists.** So one comparison finds the
    next node of the answer, and nothing needs sorting.
  pattern: >-
    **A dummy head and a tail pointer.** When you build a list from front to back, start with a node
    that you will throw away. The first real node is then added as every other is.
  walkthrough:
    title: Take the smaller head
    input: list1 = [2,5,9,12], list2 = [3,4,5]
    answer: [2,3,4,5,5,9,12]
    text: |
      | Left in `list1` | Left in `list2` | Taken |
      | :-- | :-- | :-- |
      | 2, 5, 9, 12 | 3, 4, 5 | 2 |
      | 5, 9, 12 | 3, 4, 5 | 3 |
      | 5, 9, 12 | 4, 5 | 4 |
      | 5, 9, 12 | 5 | The 5 of `list1` |
      | 9, 12 | 5 | 5 |
      | 9, 12 | Nothing | 9 and 12, with one link |
  approaches:
    - title: Gather and sort
      idea: This passes, but it makes no use of the order that the lists already have.
      steps:
        - Put the nodes of both lists in an array, and sort it by value.
        - Link each node to the next.
      time: $O(n \log n)$ for $n$ nodes in all.
      space: $O(n)$ for the array.
      solutions: [accepted/brute_force.py]
    - title: Take the smaller head
      idea: The nodes are relinked, not copied. Only the dummy is new.
      steps:
        - Make a dummy node, and put `tail` on it.
        - While both lists have nodes, link the smaller head after `tail`.
        - Move that list on, and `tail` too.
        - Link on whichever list is left, and return the node after the dummy.
      time: $O(n)$, as each comparison places a node.
      space: $O(1)$.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "May I reuse the nodes? Can a list be empty?"
    - >-
      **Explain the dummy.** "It saves me from choosing the head in a separate step."
    - >-
      **Mention ties.** "I take from the first list, so equal values keep their order. That is what
      makes merge sort stable."
  traps:
    - title: Taking one from each list
      input: list1 = [1,2], list2 = [7,8]
      answer: [1,2,7,8]
      text: Placing both heads in each round gives 1, 7, 2, 8.
    - title: Forgetting the rest
      input: list1 = [8], list2 = [3]
      answer: [3,8]
      text: The loop ends after the 3, and the 8 has yet to be linked.
  edge_cases:
    - title: Two empty lists
      input: list1 = [], list2 = []
      answer: []
      text: Nothing follows the dummy, and that is the answer.
  follow_ups:
    - title: Sort a linked list
      text: >-
        Cut it at the middle, sort each half in the same way, and merge them. That takes $O(n \log
        n)$ time.
  practise_next:
    - title: Many lists at once
      problem: merge-k-lists
      text: Finding the smallest head now takes more than one comparison.
