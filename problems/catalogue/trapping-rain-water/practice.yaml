slug: trapping-rain-water
difficulty: hard
topics: [Two pointers, Array, Monotonic stack]
link: {title: LeetCode 42, url: "https://leetcode.com/problems/trapping-rain-water/"}
also_called: [Rain Water Trapped, Water Between Towers]
signature:
  name: trap
  parameters:
    - {name: height, type: "int[]"}
  returns: int
generated: {count: 20, seed: 1}
traps:
  nearest-peaks:
    solutions: [wrong_answer/nearest_peaks.py]
    explanation: >-
      You fill each hollow only up to the peaks next to it. Taller columns further out can hold the
      water above those peaks. Use the tallest column on each side, however far away it is.
  waits-for-a-taller-rim:
    solutions: [wrong_answer/waits_for_taller.py]
    explanation: >-
      You count a pool only if its right rim is at least as tall as its left one, so you miss all
      the water after the tallest column. Treat that part from the right, in the same way.
  one-side-only:
    solutions: [wrong_answer/left_side_only.py]
    explanation: >-
      You fill each column up to the tallest on its left, even where the water would run off to the
      right. The level is the lower of the two sides' tallest columns.
  negative-water:
    solutions: [wrong_answer/negative_water.py]
    explanation: >-
      A column that stands above the water takes something off your total. It should add 0. Ignore
      negative depths, or count the column itself among the tallest on each side.
  searches-both-sides:
    solutions: [time_limit_exceeded/brute_force.py]
    explanation: >-
      Each column takes you longer the longer the row is, as it does when both sides are searched
      afresh. The tallest so far changes by one comparison a step, so carry it along.
hints:
  - Forget about whole pools. How deep is the water above one column?
  - >-
    Its level is set by the tallest column on its left and the tallest on its right. Which of the
    two, and how can you find them for all columns in two passes?
  - >-
    To do without arrays, walk in from both ends. On the side whose tallest column so far is the
    lower, you already know the level.
editorial:
  insight: |
    **Count the water column by column.** Above a column, it rises to the lower of two rims: the
    tallest column at or before it, and the tallest at or after it. You need only the lower rim's
    height, and to know that the other is at least as tall.
  pattern: |
    **The best on each side.** When each place depends on all that lies before and after it, keep
    running results from both ends. If only the smaller matters, two pointers can replace the
    arrays.
  walkthrough:
    title: Settle the side with the lower rim
    input: height = [3, 1, 5, 0, 2, 4]
    answer: 8
    text: |
      The rims are the tallest columns that the two pointers have reached.

      | Left, right | Rims | Column settled | Its water |
      | :-- | :-- | :-- | :-- |
      | 0, 5 | 3, 4 | 0 | 3 − 3 = 0 |
      | 1, 5 | 3, 4 | 1 | 3 − 1 = 2 |
      | 2, 5 | 5, 4 | 5 | 4 − 4 = 0 |
      | 2, 4 | 5, 4 | 4 | 4 − 2 = 2 |
      | 2, 3 | 5, 4 | 3 | 4 − 0 = 4 |

      The pointers meet at a tallest column, which is dry.
  approaches:
    - title: Search both sides
      idea: |
        This reads the whole row for every column, which is 400 million steps. C++ gets away with
        that, but Python does not.
      steps:
        - For each column, find the tallest at or before it, and the tallest at or after it.
        - Add the lower of the two, less the column's height.
      time: $O(n^2)$
      space: $O(1)$, or $O(n)$ with slices.
      solutions: [time_limit_exceeded/brute_force.py, brute_force/brute_force.cpp]
    - title: Two arrays of rims
      idea: A column's left rim is its own height or its neighbour's left rim, whichever is taller.
      steps:
        - Store the left rims in one pass from the left, and the right rims in one from the right.
        - For each column, add the lower rim less its height.
      time: $O(n)$
      space: $O(n)$
    - title: Two pointers
      idea: |
        Suppose that the left rim is the lower so far. The columns in between can only raise the
        right rim, so the level at the left pointer is known. The same holds the other way round.
      steps:
        - Put a pointer at each end, and keep the tallest height that each has reached.
        - On the side with the lower rim, add that rim less the column's height, and step inwards.
        - Stop when the pointers meet.
      time: $O(n)$
      space: $O(1)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Start with one column.** "Its water is the lower of the two rims, less its own height."
    - >-
      **Improve in steps.** Offer the two arrays first. Then say why the higher rim's exact height
      never matters, which leads to the two pointers.
    - >-
      **Check the range.** "The total is below 20,000 × 100,000, which just fits in 32 bits."
  traps:
    - title: Filling between neighbouring peaks
      input: height = [6, 1, 3, 1, 6]
      answer: 13
      text: The peak of height 3 is under water. Filling up to it gives only 4.
    - title: Waiting for a taller column
      input: height = [7, 1, 4]
      answer: 3
      text: Nothing as tall as the first column follows, yet there is a pool.
  edge_cases:
    - title: Fewer than three columns
      input: height = [5, 9]
      answer: 0
      text: Water needs a column on each side of it.
  follow_ups:
    - title: The heights arrive one at a time
      text: >-
        Keep a stack of falling heights. A taller column pops the shorter ones, and each pop adds a
        flat layer of water between the new column and the one left on top of the stack.
    - title: A grid of columns
      text: >-
        Put the border in a heap. Always step inwards from its lowest cell, as the pointers do from
        the lower rim.
  practise_next:
    - title: Results from both sides
      problem: product-except-self
      text: The two passes carry products in place of heights.
    - title: The nearest shorter column
      problem: largest-rectangle
      text: Each column is limited from both sides again, but now a stack finds the limits.
