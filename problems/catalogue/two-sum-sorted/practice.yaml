slug: two-sum-sorted
difficulty: medium
topics: [Two pointers, Array, Binary search]
link: {title: LeetCode 167, url: "https://leetcode.com/problems/two-sum-ii-input-array-is-sorted/"}
also_called: [Two Sum II - Input Array Is Sorted, Two Sum 2, Pair with Target Sum]
signature:
  name: twoSum
  parameters:
    - {name: numbers, type: "int[]"}
    - {name: target, type: int}
  returns: int[]
generated: {count: 20, seed: 1}
traps:
  counts-from-zero:
    solutions: [wrong_answer/counts_from_zero.py]
    explanation: >-
      You find the right pair, but both numbers are 1 too small. Lines are numbered from 1 here.
  larger-first:
    solutions: [wrong_answer/larger_first.py]
    explanation: >-
      You find the right lines, but return the later one first. The smaller number must come first.
  same-line-twice:
    solutions: [wrong_answer/finds_itself.py]
    explanation: >-
      When the two readings are equal, you return the first one's line twice. Search for a partner
      only among the later lines.
  drops-large-readings:
    solutions: [wrong_answer/drops_large_readings.py]
    explanation: >-
      You miss the pair when one of its readings is above the target. Its partner can be negative,
      so start from the very last line.
  moves-the-wrong-end:
    solutions: [wrong_answer/moves_the_wrong_end.py]
    explanation: >-
      You find the pair only if it is the first line and the last. Check which end you move. A sum
      that is too small needs a larger reading on the left, and one that is too large needs a
      smaller reading on the right.
  tries-every-pair:
    solutions: [time_limit_exceeded/brute_force.py]
    explanation: >-
      Each line takes you longer the longer the list is, as it does when it is tried with every
      other. The list is sorted, so one sum of its two ends rules out one of them for good.
hints:
  - A hash map would work, but needs memory and ignores the order. What does the order give you?
  - >-
    Add the smallest reading to the largest. If that is too small, can the smallest be in the pair
    at all?
  - >-
    Keep a pointer at each end. Each sum that misses the target rules out one of the two.
editorial:
  insight: |
    **The sum of the two ends rules out one of them.** If it is too small, the left reading falls
    short even with the largest partner, so it is of no use. If it is too large, the right reading
    overshoots even with the smallest. Drop that end, and ask again.
  pattern: |
    **Two pointers on a sorted list.** Moving one end can only raise the sum, and moving the other
    can only lower it, so there is never a reason to go back.
  walkthrough:
    title: Close in from both ends
    input: numbers = [-3, 1, 4, 6, 11, 15], target = 10
    answer: [3, 4]
    text: |
      | Left | Right | Sum | Move |
      | --: | --: | --: | :-- |
      | -3 | 15 | 12 | Too large, so drop 15 |
      | -3 | 11 | 8 | Too small, so drop -3 |
      | 1 | 11 | 12 | Too large, so drop 11 |
      | 1 | 6 | 7 | Too small, so drop 1 |
      | 4 | 6 | 10 | Found, on lines 3 and 4 |
  approaches:
    - title: Try every pair
      idea: |
        There are up to 450 million pairs. C++ can get through them in time, but Python cannot.
      steps:
        - For each line, try every later one.
      time: $O(n^2)$
      space: $O(1)$
      solutions: [time_limit_exceeded/brute_force.py, brute_force/brute_force.cpp]
    - title: Binary search for the partner
      idea: This uses the order and passes, but each search forgets what the last one learnt.
      steps:
        - For each line, search the later lines for the target minus its reading.
      time: $O(n \log n)$
      space: $O(1)$
    - title: Two pointers
      idea: The pair always lies within the pointers, as only useless readings are dropped.
      steps:
        - Start at the first line and the last.
        - If their sum is too small, advance the left pointer. If too large, pull back the right.
        - When it equals the target, return both positions, counted from 1.
      time: $O(n)$, as each step drops a reading.
      space: $O(1)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Do positions count from 0 or 1? Can readings be negative, or equal?"
    - >-
      **Prove the move.** "This reading failed with the best partner that is left, so it fails with
      all of them."
  traps:
    - title: Cutting the list at the target
      input: numbers = [-6, 1, 9], target = 3
      answer: [1, 3]
      text: The 9 is above the target, but the -6 makes up for it.
  edge_cases:
    - title: Equal readings
      input: numbers = [3, 3, 8], target = 6
      answer: [1, 2]
      text: The pointers are always on different lines, so this needs no special care.
  practise_next:
    - title: Three numbers
      problem: three-sum
      text: Fix one, and this search finds the other two.
    - title: Another reason to drop an end
      problem: most-water
      text: The shorter side can never do better.
