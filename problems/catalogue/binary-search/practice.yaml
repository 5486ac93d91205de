slug: binary-search
difficulty: easy
topics: [Binary search, Array]
link: {title: LeetCode 704, url: "https://leetcode.com/problems/binary-search/"}
also_called: [Search a Sorted Array, Binary Chop]
signature:
  name: search
  parameters:
    - {name: nums, type: "int[]"}
    - {name: target, type: int}
  returns: int
generated: {count: 20, seed: 1}
traps:
  skips-last-candidate:
    solutions: [wrong_answer/stops_early.py]
    explanation: >-
      You give up when one candidate is left, without looking at it. If both ends belong to the
      range, go on while `low <= high`.
  mixes-two-kinds-of-range:
    solutions: [wrong_answer/mixed_ranges.py]
    explanation: >-
      You can miss a target just left of a number that you looked at. That happens when `high` is
      one past the range, but is moved to `middle - 1`. With such a range, move it to `middle`.
  returns-where-it-would-be:
    solutions: [wrong_answer/insertion_point.py]
    explanation: >-
      For a missing target, you return the position where it would belong. Check that the number
      there is the target, and return -1 if it is not.
  reads-past-the-end:
    solutions: [run_time_error/past_the_end.py]
    explanation: >-
      When the target is above every number, you read the position after the last. The last valid
      one is the length minus 1.
  range-stops-shrinking:
    solutions: [rejected/never_ends.py]
    explanation: >-
      Your search can go on for ever. The middle of two neighbours is the lower one, so
      `low = middle` changes nothing. You have ruled the middle out, so move past it.
hints:
  - >-
    Compare the target with any one number. What does that tell you about all the numbers on each
    side of it?
  - >-
    Keep the first and the last position where the target could still be. Which number between them
    rules out the most, whatever the comparison says?
  - >-
    Look at the middle, and keep only the side that can hold the target, without the middle itself.
    Stop when the range is empty.
editorial:
  insight: |
    **One comparison rules out half of what is left.** If the middle number is too small, so is
    everything before it. If it is too large, so is everything after it. Fourteen looks are enough
    for 10,000 numbers.
  pattern: |
    **Binary search.** It fits whenever one test tells you on which side the answer lies. Decide
    first whether the range includes its ends, as the start, the loop's test and both moves follow
    from that.
  walkthrough:
    title: Three looks among seven numbers
    input: nums = [2, 5, 8, 13, 21, 34, 55], target = 21
    answer: 4
    text: |
      | `low` | `high` | Middle | Number there | So |
      | --: | --: | --: | --: | :-- |
      | 0 | 6 | 3 | 13 | Too small: `low` becomes 4 |
      | 4 | 6 | 5 | 34 | Too large: `high` becomes 4 |
      | 4 | 4 | 4 | 21 | Found |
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
    - title: Halve the range
      idea: |
        If the target is in the list, it is always between `low` and `high`, both included. Every
        turn removes at least the middle, so the loop ends.
      steps:
        - Start with the first and the last position.
        - While `low <= high`, look at the middle. Return it if it holds the target.
        - Move `low` to just after a middle that is too small, or else `high` to just before it.
        - When the range is empty, return -1.
      time: $O(\log n)$
      space: $O(1)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **State the invariant.** "If the target is there, it is between `low` and `high` inclusive."
    - >-
      **Test the smallest ranges.** Walk through one number and then two. Nearly every mistake in a
      binary search shows there.
    - >-
      **Mention overflow.** "In a huge array, `low + high` can overflow 32 bits, but
      `low + (high - low) / 2` cannot."
  traps:
    - title: Stopping one turn early
      input: nums = [4, 9], target = 9
      answer: 1
      text: After one turn, `low` and `high` are both 1. A loop on `low < high` never looks there.
  edge_cases:
    - title: A target beyond the end
      input: nums = [4, 9], target = 12
      answer: -1
      text: The loop ends with `low` at 2, which is outside the list and must not be read.
  follow_ups:
    - title: Repeated numbers
      text: >-
        To find the first copy, treat an equal middle as too large. `low` then ends on the first
        number that is not below the target, if there is one.
  practise_next:
    - title: The same list, cut into rows
      problem: search-a-matrix
    - title: A search with no list
      problem: slowest-speed
      text: Halve the range of possible answers.
