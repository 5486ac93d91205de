slug: rotated-minimum
difficulty: medium
topics: [Binary search, Array]
link:
  title: LeetCode 153
  url: https://leetcode.com/problems/find-minimum-in-rotated-sorted-array/
also_called: [Find Minimum in Rotated Sorted Array, Find the Rotation Point]
signature:
  name: findMin
  parameters:
    - {name: nums, type: "int[]"}
  returns: int
generated: {count: 20, seed: 1}
traps:
  discards-the-middle:
    solutions: [wrong_answer/drops_middle.py]
    explanation: >-
      You can step over the smallest number just as you look at it. When you keep the left half, the
      middle may be the answer, so move `high` to it, not past it.
  leaves-a-sorted-range:
    solutions: [wrong_answer/compares_with_left.py]
    explanation: >-
      You go right whenever the left half is in order. But if the whole range is in order, its
      smallest number is the first. Compare the middle with the right end instead.
  assumes-a-drop:
    solutions: [wrong_answer/assumes_rotation.py]
    explanation: >-
      You return the last number of a list that was not rotated. No number there is below the first,
      so a search for the drop finds none. The answer is then the first number.
  returns-the-position:
    solutions: [wrong_answer/returns_position.py]
    explanation: You find where the smallest number is, but return that position. Return the number.
hints:
  - >-
    Sketch the numbers as heights. They form two rising runs, or just one. Where is the smallest?
  - >-
    Given any one number, can you tell which run it is in by comparing it with an end of the list?
    Which end also works when nothing was moved?
  - >-
    If the middle is above the right end, the drop comes after it. Otherwise the smallest number is
    the middle or lies before it.
editorial:
  insight: |
    **The right end tells you which side of the drop you are on.** Every number before the smallest
    is greater than the last one. From the smallest onwards, none is. So one comparison with the
    right end rules out half of the range.
  pattern: |
    **Search for a border.** Binary search does not need a sorted list. It needs a test that says no
    up to some position and yes from there on. Here the test is "at most the last number".
  walkthrough:
    title: Keeping the drop in range
    input: nums = [40, 55, 61, 72, 8, 17, 23]
    answer: 8
    text: |
      | `low` | `high` | Middle | Against the right end | So |
      | --: | --: | --: | :-- | :-- |
      | 0 | 6 | 3 | 72 is above 23 | `low` becomes 4 |
      | 4 | 6 | 5 | 17 is below 23 | `high` becomes 5 |
      | 4 | 5 | 4 | 8 is below 17 | `high` becomes 4 |

      Only position 4 is left, and it holds 8.
  approaches:
    - title: Look at every number
      idea: |
        This passes at these limits, but it makes no use of the order, and misses the aim of
        $O(\log n)$.
      steps:
        - Go through the list, keeping the smallest number so far.
      time: $O(n)$
      space: $O(1)$
      solutions: [accepted/brute_force.py, accepted/brute_force.cpp]
    - title: Compare the middle with the right end
      idea: |
        The smallest number is always between `low` and `high`. The middle rounds down, so it is
        never `high` itself, and both moves shrink the range.
      steps:
        - Start with the first and the last position.
        - If the middle number is above the one at `high`, move `low` past the middle.
        - Otherwise move `high` to the middle, which may be the answer.
        - When the two meet, return the number there.
      time: $O(\log n)$
      space: $O(1)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Are the numbers all different? Might the list not be rotated at all?"
    - >-
      **Say why the right end.** "A middle above the left end fits both a sorted range and a drop
      further on. Against the right end there is no such doubt."
    - >-
      **Match the loop to the moves.** "I keep the middle when I go left, so I stop at one
      candidate. With `low <= high` it would never end."
  traps:
    - title: Moving past the middle
      input: nums = [9, 2, 6]
      answer: 2
      text: The middle is the answer. With `high = middle - 1`, only the 9 is left.
  edge_cases:
    - title: Nothing was moved
      input: nums = [2, 6, 9]
      answer: 2
      text: The middle is never above the right end, so `high` comes down to the first position.
  follow_ups:
    - title: Repeated numbers
      text: >-
        A middle that equals the right end tells you nothing, so you can only lower `high` by one.
        The worst case is then $O(n)$, and no method does better.
  practise_next:
    - title: Find any number in it
      problem: rotated-search
