slug: subarray-sum
difficulty: medium
topics: [Array, Hash table, Prefix sum]
link: {title: LeetCode 560, url: "https://leetcode.com/problems/subarray-sum-equals-k/"}
also_called: [Count Subarrays with Given Sum, Subarrays with Sum K]
signature:
  name: subarraySum
  parameters:
    - {name: nums, type: "int[]"}
    - {name: k, type: int}
  returns: int
generated: {count: 20, seed: 1}
traps:
  misses-the-first-day:
    solutions: [wrong_answer/no_starting_total.py]
    explanation: >-
      You miss the stretches that start on the first day. They need the total from before any day,
      so begin with the total 0 seen once.
  one-match-a-day:
    solutions: [wrong_answer/set_of_totals.py]
    explanation: >-
      You count at most one stretch that ends on each day. The same running total can occur many
      times, and each is another start. Store how often it occurred, and add that.
  counts-empty-stretches:
    solutions: [wrong_answer/stores_first.py]
    explanation: >-
      When `k` is 0, you count an empty stretch for every day. Look up the earlier totals before
      you store the present one, so that it cannot match itself.
  subtracts-backwards:
    solutions: [wrong_answer/subtracts_backwards.py]
    explanation: >-
      You count pairs of running totals that add up to `k`. A stretch's sum is their difference, so
      look up `total - k`, and not `k - total`.
  sliding-window:
    solutions: [wrong_answer/sliding_window.py]
    explanation: >-
      You give up a start once its sum passes `k`, and count one start for each end. Such a window
      works only if all the numbers are positive. Count running totals instead.
  tries-every-stretch:
    solutions: [time_limit_exceeded/brute_force.py]
    explanation: >-
      Each day takes you longer the more days there are, as it does when every start is tried with
      every end. Keep a hash map of how often each running total has occurred.
hints:
  - If you knew the balance after every day, how would you get the sum of one stretch?
  - >-
    It is the balance at its end minus the balance just before its start. For a stretch that ends
    today to add up to `k`, what must that earlier balance be?
  - >-
    Keep a hash map of how often each running total has occurred. Remember the total from before
    the first day.
editorial:
  insight: |
    **A stretch's sum is the difference of two running totals.** If the total is $t$ today, each
    earlier total of $t - k$ marks the start of a stretch that ends today with sum $k$. A hash map
    of counts gives them all in one look-up.
  pattern: |
    **Prefix sums with a hash map.** Use it for exact sums of stretches when numbers can be
    negative. A sliding window fails then, as a longer stretch need not have a larger sum.
  walkthrough:
    title: Count the earlier totals
    input: nums = [2, -2, 3, 2, 1], k = 3
    answer: 4
    text: |
      | Number | Total | Needs | Earlier totals | Matches |
      | --: | --: | --: | :-- | --: |
      | 2 | 2 | -1 | 0 | 0 |
      | -2 | 0 | -3 | 0, 2 | 0 |
      | 3 | 3 | 0 | 0, 2, 0 | 2 |
      | 2 | 5 | 2 | 0, 2, 0, 3 | 1 |
      | 1 | 6 | 3 | 0, 2, 0, 3, 5 | 1 |

      The stretches are `[2, -2, 3]`, `[3]`, `[-2, 3, 2]` and `[2, 1]`.
  approaches:
    - title: Try every stretch
      idea: |
        There are up to 200 million stretches. C++ gets through them in time, but Python does not.
      steps:
        - From each start, add one day at a time.
        - Count each time that the sum equals $k$, and carry on to the end.
      time: $O(n^2)$
      space: $O(1)$
      solutions: [time_limit_exceeded/brute_force.py, accepted/brute_force.cpp]
    - title: Count the running totals
      idea: |
        The map holds only earlier totals, so every stretch that is counted has at least one day.
      steps:
        - Start a hash map with the total 0, seen once.
        - Add the day's number to the total.
        - Add to the answer how often the total minus $k$ has been seen.
        - Count the present total in the map, and move on.
      time: $O(n)$ on average.
      space: $O(n)$, for the map.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Can the numbers be negative, or 0?" If all are positive, a window needs no
      map.
    - >-
      **Explain the first entry.** "The total 0 stands for the time before the first day, so that a
      stretch can start there."
  traps:
    - title: Shrinking a window
      input: nums = [5, 4, -7], k = 2
      answer: 1
      text: A window drops the 5 as too large, but the whole list adds up to 2.
  edge_cases:
    - title: A target of 0
      input: nums = [0, 0], k = 0
      answer: 3
      text: Each day counts alone, and so do both together. Storing before looking would give 5.
  follow_ups:
    - title: The longest such stretch
      text: Store where each total first occurred, in place of how often.
  practise_next:
    - title: The largest sum
      problem: maximum-subarray
      text: Subtract the smallest earlier total, in place of a particular one.
