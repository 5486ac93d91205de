slug: non-overlapping-intervals
difficulty: medium
topics: [Intervals, Greedy, Sorting, Array]
link: {title: LeetCode 435, url: "https://leetcode.com/problems/non-overlapping-intervals/"}
also_called: [Activity Selection, Interval Scheduling, Erase Overlap Intervals]
signature:
  name: eraseOverlapIntervals
  parameters:
    - {name: intervals, type: "int[][]"}
  returns: int
generated: {count: 20, seed: 1}
traps:
  keeps-earliest-start:
    solutions: [wrong_answer/earliest_start.py]
    explanation: >-
      Of two bookings that overlap, you keep the one that starts first. It may be long, and block
      many others. Keep the one that ends first.
  touching-counts-as-overlap:
    solutions: [wrong_answer/touching_overlaps.py]
    explanation: >-
      You cancel a booking that starts exactly when the last one ends. Those two do not overlap, so
      both can stay.
  starts-at-zero:
    solutions: [wrong_answer/free_from_zero.py]
    explanation: >-
      You cancel every booking that starts before time 0, as if the hall were in use until then.
      Times can be negative, so begin with an end that is below them all.
  compares-with-cancelled:
    solutions: [wrong_answer/compares_neighbours.py]
    explanation: >-
      You compare each booking with the one before it in order, even if that one was cancelled.
      Remember the end of the last booking that you kept.
  compares-every-pair:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      Each booking takes you longer the more came before it, as it does when it is compared with
      them all. In order of end, only the last one kept matters.
hints:
  - Cancelling the fewest is the same as keeping the most. Which booking is always safe to keep?
  - >-
    Try the earliest start, the shortest length and the earliest end. Two of those rules fail on
    just three bookings.
  - Sort by end. Keep each booking that starts no earlier than the last kept one ends.
editorial:
  insight: |
    **Keep the booking that ends first.** Take any best choice, and swap its first booking for that
    one. It ends no later, so nothing else has to go. The same argument then applies to the bookings
    that start once it is over.
  pattern: |
    **The exchange argument.** A greedy choice is safe if any best answer can be changed to include
    it without getting worse. For fitting in the most intervals, that choice is the earliest end.
  walkthrough:
    title: In order of end
    input: intervals = [[0, 7], [1, 3], [6, 9], [2, 5], [3, 6]]
    answer: 2
    text: |
      | Booking | Hall is free from | Decision |
      | :-- | :-- | :-- |
      | [1, 3] | Any time | Keep |
      | [2, 5] | 3 | Cancel |
      | [3, 6] | 3 | Keep |
      | [0, 7] | 6 | Cancel |
      | [6, 9] | 6 | Keep |
  approaches:
    - title: The longest chain to each booking
      idea: |
        Dynamic programming needs no greedy argument, but it compares about five billion pairs.
      steps:
        - Sort the bookings by start.
        - For each, find the longest chain that is over when it starts, and add 1.
        - Cancel all but the longest chain.
      time: $O(n^2)$, for $n$ bookings.
      space: $O(n)$
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: Earliest end first
      idea: |
        Sorting by start works too, if at each overlap you keep the smaller of the two ends.
      steps:
        - Sort the bookings by end.
        - If the hall is free when a booking starts, keep it and note its end.
        - Otherwise count it as cancelled.
      time: $O(n \log n)$, for the sort.
      space: $O(1)$, besides what the sort uses.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Do bookings that only touch overlap? Can times be negative?"
    - >-
      **Turn it round.** "I will keep as many as I can, which is activity selection."
    - >-
      **Prove the choice.** "The earliest end can replace the first booking of any best answer."
  traps:
    - title: Keeping the earliest start
      input: intervals = [[0, 9], [1, 2], [3, 4]]
      answer: 1
      text: Keeping the long booking would cost both of the short ones.
    - title: Keeping the shortest
      input: intervals = [[0, 4], [3, 5], [4, 8]]
      answer: 1
      text: The shortest overlaps both of the others, which fit together.
  edge_cases:
    - title: Negative times
      input: intervals = [[-5, -3], [-3, -1]]
      answer: 0
      text: The hall must start out free at every time, not just from 0.
  follow_ups:
    - title: Bookings with prices
      text: >-
        To keep the most money, the greedy rule fails. Use dynamic programming in order of end, with
        a binary search for the last booking that fits before each.
  practise_next:
    - title: Join instead of removing
      problem: merge-intervals
      text: The same sweep, in order of start.
