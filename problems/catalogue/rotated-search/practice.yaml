slug: rotated-search
difficulty: medium
topics: [Binary search, Array]
link: {title: LeetCode 33, url: "https://leetcode.com/problems/search-in-rotated-sorted-array/"}
also_called: [Search in Rotated Sorted Array, Search a Shifted Array]
signature:
  name: search
  parameters:
    - {name: nums, type: "int[]"}
    - {name: target, type: int}
  returns: int
generated: {count: 20, seed: 1}
traps:
  ignores-the-rotation:
    solutions: [wrong_answer/plain_search.py]
    explanation: >-
      You search as if the list were still sorted. Across the drop, a smaller number can lie to the
      right. Find the half that is in order, and test the target against both of its ends.
  half-of-one-number:
    solutions: [wrong_answer/strict_half.py]
    explanation: >-
      You go wrong when two candidates are left, with the drop between them. The middle is then the
      left end, and a half of one number is in order: test `nums[low] <= nums[middle]`.
  leaves-out-the-ends:
    solutions: [wrong_answer/open_ends.py]
    explanation: >-
      You turn away from a half when the target is the number at its outer end. That number is still
      a candidate, so compare with `<=` there.
  position-in-sorted-list:
    solutions: [wrong_answer/sorted_position.py]
    explanation: >-
      You return the position that the target had before the rotation. Return its position in `nums`
      as it was given.
hints:
  - >-
    The list rises, drops at most once, and rises again. If you cut it in the middle, how many of
    the two halves can hold the drop?
  - >-
    At least one half is in order, and its two ends tell you which. How can you tell at once whether
    the target belongs in that half?
  - >-
    If the target lies between that half's ends, keep it. Otherwise keep the other half, which is a
    smaller list of the same kind.
editorial:
  insight: |
    **At least one half is always in order.** There is only one drop, so it cannot be on both sides
    of the middle. The two ends of the ordered half say whether the target could be in it. If not,
    it can only be in the other.
  pattern: |
    **Test the half that you understand.** To halve a range, you need to rule just one side in or
    out. The other side may stay a puzzle, as long as it is a smaller puzzle of the same kind.
  walkthrough:
    title: Following the target across the drop
    input: nums = [61, 72, 8, 17, 23, 40, 55], target = 8
    answer: 2
    text: |
      | `low` | `high` | Middle number | Half in order | So |
      | --: | --: | --: | :-- | :-- |
      | 0 | 6 | 17 | Right: 17 to 55 | 8 is outside it, so go left |
      | 0 | 2 | 72 | Left: 61 to 72 | 8 is outside it, so go right |
      | 2 | 2 | 8 | | Found |
  approaches:
    - title: Look at every number
      idea: |
        This passes at these limits, but it makes no use of the order, and misses the aim of
        $O(\log n)$.
      steps:
        - Return the position of the first number that equals the target, or -1 if none does.
      time: $O(n)$
      space: $O(1)$
      solutions: [accepted/brute_force.py, accepted/brute_force.cpp]
    - title: Find the drop, and then search
      idea: |
        Two simple searches may be easier to get right than one with four cases.
      steps:
        - Find the smallest number by halving. It splits the list into two sorted runs.
        - Search the run that it starts if the target is at most the last number, or else the other.
      time: $O(\log n)$
      space: $O(1)$
    - title: Keep or drop the ordered half
      idea: |
        The left half is in order if its first number is at most the middle one. They are equal when
        that half is a single number.
      steps:
        - Return the middle position if it holds the target.
        - Find a half that is in order.
        - Keep it if the target lies between its ends. Otherwise keep the other half.
        - When the range is empty, return -1.
      time: $O(\log n)$
      space: $O(1)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Are the numbers all different? Might the list not be rotated at all?"
    - >-
      **Draw the two runs.** Put the middle on each in turn, and read the conditions off the sketch.
    - >-
      **Test two swapped numbers.** That is where `<` and `<=` part ways.
  traps:
    - title: A half of one number
      input: nums = [7, 2], target = 2
      answer: 1
      text: >-
        The middle is the 7. With `nums[low] < nums[middle]`, the right half, from 7 to 2, is taken
        to be in order, and the target is ruled out of it.
  edge_cases:
    - title: The target ends the ordered half
      input: nums = [5, 7, 2], target = 5
      answer: 0
      text: The left half runs from 5 to 7, and that must include the 5.
  follow_ups:
    - title: Repeated numbers
      text: >-
        If the middle equals both ends, the drop could be on either side. You can only step both
        ends inwards, so the worst case is $O(n)$.
  practise_next:
    - title: Search for the nearest, not the equal
      problem: time-map
