slug: merge-k-lists
difficulty: hard
topics: [Linked list, Heap, Divide and conquer]
link: {title: LeetCode 23, url: "https://leetcode.com/problems/merge-k-sorted-lists/"}
also_called: [Merge K Sorted Linked Lists, K-way Merge]
signature:
  name: mergeKLists
  parameters:
    - {name: lists, type: "ListNode[]"}
  returns: ListNode
generated: {count: 20, seed: 1}
timer_minutes: 30
traps:
  crashes-on-a-tie:
    solutions: [run_time_error/compares_nodes.py]
    explanation: >-
      You crash when two heads hold the same value. A Python heap of `(value, node)` then compares
      the nodes, which have no order. Put the list's index between the two.
  crashes-on-an-empty-list:
    solutions: [run_time_error/empty_list_unchecked.py]
    explanation: >-
      You crash when one of the lists is empty. Its place in the array holds no node, so skip it
      before you read a value.
  crashes-with-no-lists:
    solutions: [run_time_error/no_lists_unchecked.py]
    explanation: >-
      You crash when the array itself is empty. There is then no first list, and the answer is no
      node.
  drops-the-odd-list:
    solutions: [wrong_answer/drops_the_odd_list.py]
    explanation: >-
      You lose whole lists from the end of the array. When you merge in pairs and one list has no
      partner, carry it into the next round.
  takes-only-the-heads:
    solutions: [wrong_answer/only_the_heads.py]
    explanation: >-
      Only the first node of each list reaches your answer. When you take a node, the one after it
      is that list's new head, and must become a candidate.
  sorts-as-text:
    solutions: [wrong_answer/sorts_as_text.js]
    explanation: >-
      Your values are in the order of their text, with 10 before 9. JavaScript's `sort()` does that
      unless you pass it `(a, b) => a - b`.
  slower-with-each-list:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/one_by_one.py]
    explanation: >-
      Each node costs you more the more lists there are, as it does when you look at every head, or
      merge the lists into the answer one by one. Keep the heads in a heap, or merge in pairs.
hints:
  - The next node of the answer is the head of some list. What does it cost to find it among 10,000?
  - >-
    Taking a node changes only one head. Which structure gives you its least item quickly, as items
    come and go?
  - >-
    Keep each list's head in a min-heap. Take the least, link it to the answer, and push the node
    that followed it.
editorial:
  insight: >-
    **Only the heads compete, and only one of them changes at a time.** A min-heap of the heads
    gives the next node without looking at the rest again.
  pattern: >-
    **A k-way merge.** To read several sorted sources in order, keep one candidate from each in a
    heap, and replace each that you take from its own source.
  walkthrough:
    title: One candidate from each list
    input: lists = [[3,7],[2,9,12],[5,7]]
    answer: [2,3,5,7,7,9,12]
    text: |
      | In the heap | Taken | Pushed |
      | :-- | :-- | :-- |
      | 2, 3, 5 | 2 | 9 |
      | 3, 5, 9 | 3 | 7 |
      | 5, 7, 9 | 5 | 7 |
      | 7, 7, 9 | 7 | Nothing |
      | 7, 9 | 7 | Nothing |
      | 9 | 9 | 12 |
      | 12 | 12 | Nothing |
  approaches:
    - title: Look at every head
      idea: >-
        At the limits this looks at 100 million heads. Merging the lists into the answer one by one
        grows in the same way, since each merge walks the answer again.
      steps:
        - Look through the lists for the least head.
        - Link it to the answer, and move that list on. Repeat until all are empty.
      time: $O(nk)$ for $n$ nodes in $k$ lists.
      space: $O(1)$.
      solutions: [time_limit_exceeded/brute_force.py, accepted/brute_force.cpp]
    - title: Merge in pairs
      idea: >-
        Each round halves the number of lists, and passes each node once. This is as quick as the
        heap.
      steps:
        - Merge the first list with the second, the third with the fourth, and so on.
        - Keep a list that has no partner as it is.
        - Repeat until one list is left.
      time: $O(k + n \log k)$.
      space: $O(1)$, if the merged lists go back into the array.
    - title: A heap of the heads
      idea: The heap never holds more than one node of a list.
      steps:
        - Put the head of each list that has one in a min-heap.
        - Take the least node, and link it to the end of the answer.
        - Push the node that followed it, if any. Repeat until the heap is empty.
      time: $O(k + n \log k)$, as each node is pushed once and taken once.
      space: $O(k)$ for the heap.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Name both sizes.** "There are $n$ nodes in all, and $k$ lists."
    - >-
      **Compare with sorting.** "Sorting all the values passes too, in $O(n \log n)$. But it holds
      them all, and the heap holds only $k$."
    - >-
      **Offer both ways.** "Pairs need no extra space. The heap also works on streams that have not
      ended."
  traps:
    - title: A tie in the heap
      input: lists = [[4],[4]]
      answer: [4,4]
      text: In Python, two pairs `(4, node)` are told apart by their nodes, which raises an error.
    - title: A list with no partner
      input: lists = [[5],[3],[1]]
      answer: [1,3,5]
      text: The first round merges only the first two lists. The third must go on to the next.
  edge_cases:
    - title: No nodes
      input: lists = [[],[]]
      answer: []
      text: The heap starts empty, as it does when there are no lists.
  follow_ups:
    - title: More than fits in memory
      text: Sort pieces that do fit, and write each to a file. Then merge the files with this heap.
  practise_next:
    - title: Another heap that stays small
      problem: kth-largest
      text: Keep only the candidates that can still matter.
