slug: three-sum
difficulty: medium
topics: [Two pointers, Array, Sorting]
link: {title: LeetCode 15, url: "https://leetcode.com/problems/3sum/"}
also_called: [3Sum, Triplets with Zero Sum, Three Integer Sum]
signature:
  name: threeSum
  parameters:
    - {name: nums, type: "int[]"}
  returns: List<List<int>>
compare: nested_any_order
generated: {count: 20, seed: 1}
traps:
  repeats-the-smallest:
    solutions: [wrong_answer/repeats_the_smallest.js]
    explanation: >-
      You list a triple again for each copy of its smallest value. In the outer loop, skip a value
      that equals the one before it.
  repeats-the-pair:
    solutions: [wrong_answer/repeats_the_pair.js]
    explanation: >-
      You list a triple again when its two larger values both have more copies. After a match, move
      the left pointer past every copy of its value.
  removes-repeats:
    solutions: [wrong_answer/removes_repeats.py]
    explanation: >-
      You miss the triples that hold a value more than once, such as -4, 2, 2. Keep the copies in
      the list. It is repeated triples that must go, and not repeated numbers.
  first-pair-only:
    solutions: [wrong_answer/first_pair_only.py]
    explanation: >-
      You find only one triple for each smallest value. Several pairs can complete it, so carry on
      after a match until the pointers meet.
  sorts-as-text:
    solutions: [wrong_answer/sorts_as_text.js]
    explanation: >-
      Your numbers are ordered as text, so 10 comes before 9, and -1 before -2. JavaScript's `sort`
      does that unless you pass it `(a, b) => a - b`.
  tries-every-triple:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      Your time grows with the cube of the length, as it does when every triple is tried. Sort the
      list and fix one number. Two pointers then find all its pairs in one pass.
hints:
  - If you fix one number of the triple, which simpler problem is left?
  - >-
    You need the pairs with a given sum. In a sorted list, a pointer at each end finds them all in
    one pass.
  - >-
    Sorting also puts equal values together. Use each value only once as the smallest of a triple,
    and for each of those, only once as the middle.
editorial:
  insight: |
    **Sort, fix the smallest number, and close in on the other two.** They must add up to its
    negative, and two pointers find all such pairs in one pass. Sorting also puts copies side by
    side, so a repeated triple is avoided by skipping equal neighbours.
  pattern: |
    **Fix one, and solve the smaller problem.** Building each answer in sorted order gives it just
    one form, which makes repeats easy to avoid.
  walkthrough:
    title: One pass for each smallest value
    input: nums = [3, -4, 1, -2, 2, 1, -4]
    answer: [[-4, 1, 3], [-2, 1, 1]]
    text: |
      Sorted, the list is -4, -4, -2, 1, 1, 2, 3.

      | Smallest | Left | Right | Sum | Move |
      | --: | --: | --: | --: | :-- |
      | -4 | -4 | 3 | -5 | Advance the left |
      | -4 | -2 | 3 | -3 | Advance the left |
      | -4 | 1 | 3 | 0 | Record it, and pass both 1s |
      | -4 | 2 | 3 | 1 | Pull back the right, and they meet |
      | -4 again | | | | Skip it |
      | -2 | 1 | 3 | 2 | Pull back the right |
      | -2 | 1 | 2 | 1 | Pull back the right |
      | -2 | 1 | 1 | 0 | Record it, and they meet |
      | 1 | | | | Above 0, so stop |
  approaches:
    - title: Try every triple
      idea: With 3,000 numbers, there are 4.5 billion triples.
      steps:
        - Try every three positions.
        - Sort each triple that adds up to 0, and keep it in a set.
      time: $O(n^3)$
      space: $O(n^2)$ at worst, for the set of triples.
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: Sort, then two pointers
      idea: |
        The smallest and the middle value decide the third, so only those two need their repeats
        skipped.
      steps:
        - Sort the list. Take each different value up to 0 as the smallest, at its first copy.
        - Put one pointer just after it, and another at the end.
        - If the sum is below 0, advance the left. If above, pull back the right.
        - If it is 0, record the triple, and move the left past all copies of its value.
      time: $O(n^2)$, with one pass for each number.
      space: That of the sort, besides the answer.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Values or positions? When are two triples the same? May I sort the input?"
    - >-
      **Explain the skip.** "I use the first copy of a value, so the later copies are still there
      to be its partners."
    - >-
      **Know the bound.** "There can be on the order of $n^2$ triples, so listing them cannot be
      quicker."
  traps:
    - title: Skipping to the last copy
      input: nums = [-2, -2, 4]
      answer: [[-2, -2, 4]]
      text: Comparing a value with the next one, and not the one before, skips the first -2.
  edge_cases:
    - title: Only zeros
      input: nums = [0, 0, 0, 0]
      answer: [[0, 0, 0]]
      text: Stop when the smallest value is above 0, and not when it is 0.
  follow_ups:
    - title: Four numbers
      text: Fix two in nested loops, and close in on the rest. That takes $O(n^3)$.
  practise_next:
    - title: Another reason to move a pointer
      problem: most-water
      text: The two ends close in there too, with no sorting.
