slug: kth-largest
difficulty: medium
topics: [Heap, Array, Sorting, Divide and conquer]
link: {title: LeetCode 215, url: "https://leetcode.com/problems/kth-largest-element-in-an-array/"}
also_called: [Kth Largest Element in an Array, Quickselect, Order Statistic]
signature:
  name: findKthLargest
  parameters:
    - {name: nums, type: "int[]"}
    - {name: k, type: int}
  returns: int
generated: {count: 20, seed: 1}
traps:
  counts-from-the-smallest:
    solutions: [wrong_answer/kth_smallest.py]
    explanation: >-
      You return the number in place `k` from the smallest. Count from the largest: check the
      direction of your sort or your heap.
  drops-repeats:
    solutions: [rejected/distinct_only.py]
    explanation: >-
      You count a repeated number only once, as a set does. Each copy takes a place of its own.
  counts-from-zero:
    solutions: [rejected/one_too_far.py]
    explanation: >-
      You go one place too far. Places count from 1, so only `k - 1` numbers come before the answer.
  heap-is-not-sorted:
    solutions: [wrong_answer/indexes_heap.py]
    explanation: >-
      You read place `k` straight from a heap's array. A heap promises only that its first item is
      the extreme one. Pop the items to get them in order.
  sorts-as-text:
    solutions: [wrong_answer/sorts_as_text.js]
    explanation: >-
      You order the numbers as text, so 100 comes before 9. JavaScript's `sort` does that unless it
      is given a comparison, such as `(a, b) => a - b`.
  one-pass-a-place:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      Your time grows with `k` times the length of the list, as it does when each place needs a new
      search for the largest number. A heap gives up its extreme item without such a search.
hints:
  - >-
    Suppose that the numbers arrive one at a time, and you may keep only `k` of them. Which would
    you keep?
  - >-
    Keep the `k` largest so far. Which of them must a new number beat? And which is the answer at
    the end?
  - >-
    Both are the smallest that you kept. A min-heap shows it at once, and replaces it in
    $O(\log k)$.
editorial:
  insight: |
    **The answer is the smallest of the `k` largest.** So keep just those, in a min-heap. Its top is
    both the number that a newcomer must beat and, at the end, the answer.
  pattern: |
    **A heap of the best `k`.** Put the worst of them on top, since that is the one to throw out. So
    the largest items need a min-heap, and the smallest need a max-heap.
  walkthrough:
    title: Keeping the three largest
    input: nums = [7, 2, 9, 4, 1, 9], k = 3
    answer: 7
    text: |
      | Number | What happens | Kept, the smallest first |
      | :-- | :-- | :-- |
      | 7, 2, 9 | They fill the heap | 2, 7, 9 |
      | 4 | It replaces 2 | 4, 7, 9 |
      | 1 | It does not beat 4 | 4, 7, 9 |
      | 9 | It replaces 4 | **7**, 9, 9 |
  approaches:
    - title: Remove the largest again and again
      idea: |
        This is fine for second or third place, but `k` may be as large as the list.
      steps:
        - Find the largest number and remove it, `k - 1` times.
        - Return the largest that is left.
      time: $O(nk)$
      space: $O(1)$, if the list may be changed.
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: Sort
      idea: |
        This is short and it passes, but it orders every number to learn about one.
      steps:
        - Sort from the largest down, and return the number at position `k - 1`.
      time: $O(n \log n)$
      space: Up to $O(n)$, depending on the sort.
    - title: A min-heap of the largest so far
      idea: |
        A number that is thrown out has `k` others that are at least as large, so it is never needed
        again. This reads each number once, and so works on a stream too.
      steps:
        - Put the first `k` numbers in a min-heap.
        - Let each later number replace the top, if it is larger.
        - Return the top.
      time: $O(n \log k)$
      space: $O(k)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Do repeats count separately? May I reorder the list? Does it fit in memory?"
    - >-
      **Say why a min-heap.** "I only ever need the weakest of my `k` candidates."
    - >-
      **Compare with quickselect.** "It is linear on average, but needs the whole list. The heap has
      a firm bound, and needs only `k` items."
  traps:
    - title: Removing repeats
      input: nums = [6, 6, 2], k = 2
      answer: 6
      text: A set holds only 6 and 2, and so gives 2.
  edge_cases:
    - title: The last place
      input: nums = [5, -1, 3], k = 3
      answer: -1
      text: Every number is kept, and the top of the heap is the smallest of all.
  follow_ups:
    - title: Linear time on average
      text: >-
        Quickselect splits the numbers into those above, equal to and below a random pivot, and goes
        on in the one part that holds place `k`. A pivot from one end makes it quadratic on sorted
        lists, and putting all equal numbers on one side does so on repeats.
    - title: Use the small range
      text: >-
        There are only 20,001 possible values. Count each, and walk down the counts until they add
        up to at least `k`.
  practise_next:
    - title: The same heap, the other way up
      problem: k-closest-points
    - title: A place that keeps moving
      problem: running-median
