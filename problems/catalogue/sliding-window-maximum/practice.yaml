slug: sliding-window-maximum
difficulty: hard
topics: [Sliding window, Array, Queue, Heap]
link: {title: LeetCode 239, url: "https://leetcode.com/problems/sliding-window-maximum/"}
also_called: [Maximum of All Subarrays of Size K, Moving Maximum, Monotonic Queue]
signature:
  name: maxSlidingWindow
  parameters:
    - {name: nums, type: "int[]"}
    - {name: k, type: int}
  returns: int[]
generated: {count: 20, seed: 1}
traps:
  never-forgets:
    solutions: [wrong_answer/never_forgets.py]
    explanation: >-
      You report the largest number so far, even after it has left the window. Keep the places of
      your candidates, and drop one when the window has passed it.
  forgets-too-late:
    solutions: [wrong_answer/one_step_late.py]
    explanation: >-
      A number stays for one step too long, as if the window held `k + 1`. When place `i` enters,
      place `i - k` is already outside.
  loses-equal-numbers:
    solutions: [wrong_answer/loses_equals.py]
    explanation: >-
      When a number leaves the window, you lose an equal one that is still inside. If you store
      values, keep every copy, and remove only smaller ones from the back. Or store places.
  removes-only-one:
    solutions: [wrong_answer/removes_one.py]
    explanation: >-
      A new number removes at most one smaller candidate, so the others stay in front of it. Remove
      all of them: use `while`, not `if`.
  starts-from-zero:
    solutions: [wrong_answer/starts_from_zero.py]
    explanation: >-
      You report 0 for a window of negative numbers. Start a maximum from a number of the window,
      not from 0.
  searches-every-window:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      Each window takes you longer the wider it is, as it does when all its numbers are read again.
      Keep only the numbers that could still be the largest, and update them as the window moves.
hints:
  - >-
    Neighbouring windows share all but one number. What would you need to know when the largest
    leaves?
  - >-
    Suppose that a number has a larger one after it in the window. Can it ever be the largest again?
  - >-
    The numbers that still have a chance fall from left to right. At which end do they leave the
    window, and at which does a new number beat them?
  - Keep their places in a double-ended queue. Its front is each window's answer.
editorial:
  insight: |
    **A number is useless once a later one is at least as large.** The later one stays in the window
    for longer. Without the useless numbers, the rest fall from left to right, so the first of them
    is the largest.
  pattern: |
    **A monotonic queue.** For the largest or smallest in a moving range, keep only the candidates
    that no newer one beats. Old ones leave at the front, and beaten ones at the back.
  walkthrough:
    title: The candidates after each number
    input: nums = [5, 2, 4, 1, 3, 6], k = 3
    answer: [5, 4, 4, 6]
    text: |
      The queue holds places. Their values are shown here.

      | Enters | Too old | Beaten | Queue | Reported |
      | :-- | :-- | :-- | :-- | :-- |
      | 5 | | | 5 | |
      | 2 | | | 5, 2 | |
      | 4 | | 2 | 5, 4 | 5 |
      | 1 | 5 | | 4, 1 | 4 |
      | 3 | | 1 | 4, 3 | 4 |
      | 6 | 4 | 3 | 6 | 6 |
  approaches:
    - title: Search every window
      idea: With a window of half the list, this takes 2.5 billion steps.
      steps:
        - For each window, read all its numbers and report the largest.
      time: $O(nk)$
      space: $O(1)$ beside the answer, or $O(k)$ with slices.
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: A heap
      idea: A number that has left the window does no harm until it reaches the top. This passes.
      steps:
        - Add each number, with its place, to a heap that has the largest on top.
        - While the top lies before the window, remove it.
        - Report the top.
      time: $O(n \log n)$
      space: $O(n)$
    - title: A queue of falling candidates
      idea: |
        Store places, not values, so that you can tell when the front has left the window.
        JavaScript has no double-ended queue, but an array with a moving front will do.
      steps:
        - If the front place has left the window, remove it.
        - Remove places from the back while their numbers are no larger than the new one.
        - Add the new place at the back.
        - Once `k` numbers have entered, report the number at the front.
      time: $O(n)$, as each place is added once and removed at most once.
      space: $O(k)$ beside the answer, or $O(n)$ with the array.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Say what is hard.** "Adding a number to a maximum is easy. Taking one out is not."
    - >-
      **Offer the heap first.** Then point out that it keeps numbers which can never win.
    - >-
      **Count the removals.** "One step may remove many, but there are at most $n$ in all."
  traps:
    - title: Losing an equal number
      input: nums = [5, 1, 5, 2, 0, 1], k = 3
      answer: [5, 5, 5, 2]
      text: If you store values and keep only one 5, it goes when the first 5 leaves.
    - title: Searching only when the largest leaves
      input: nums = [9, 7, 5, 3, 1], k = 2
      answer: [9, 7, 5, 3]
      text: That is right, and quick on random numbers. On falling ones it searches at every step.
  edge_cases:
    - title: One window
      input: nums = [3, 8, 5, 1], k = 4
      answer: [8]
      text: There are $n - k + 1$ windows, so there is always at least one.
  follow_ups:
    - title: Without a queue
      text: >-
        Cut the list into blocks of `k`, and store running maxima from both ends of each block. A
        window is the end of one block and the start of the next.
  practise_next:
    - title: The same idea with a stack
      problem: daily-temperatures
      text: Nothing grows too old there, so one end is enough.
    - title: A minimum under removal
      problem: min-stack
