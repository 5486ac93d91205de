slug: two-sum
difficulty: easy
topics: [Array, Hash table]
link: {title: LeetCode 1, url: "https://leetcode.com/problems/two-sum/"}
also_called: [2Sum, Pair with Given Sum, Two Integer Sum]
signature:
  name: twoSum
  parameters:
    - {name: nums, type: "int[]"}
    - {name: target, type: int}
  returns: int[]
compare: any_order
generated: {count: 20, seed: 1}
traps:
  pairs-with-itself:
    solutions: [wrong_answer/stores_first.py, wrong_answer/stores_all_first.py]
    explanation: >-
      An entry that is half the target gets paired with itself. Look for its partner among the
      earlier entries only, and store the entry afterwards.
  sorted-positions:
    solutions: [wrong_answer/sorted_positions.py]
    explanation: >-
      You return where the pair lies after sorting, not where it lies in the given list. Sort the
      positions along with the values, or use a hash map and do not sort.
  equal-values:
    solutions: [wrong_answer/index_of_value.py]
    explanation: >-
      When the pair's values are equal, you return the first one's position twice. Searching for a
      value always finds its first copy. Keep each position as you go.
  misses-position-zero:
    solutions: [wrong_answer/zero_is_false.py]
    explanation: >-
      You miss the pair when it includes the first entry. A stored position of 0 counts as false in
      a test, so ask whether the key is in the map instead. Check where your loop starts, too.
  skips-large-numbers:
    solutions: [wrong_answer/skips_large.py]
    explanation: >-
      You miss the pair when one of its numbers is above the target. Its partner can be negative,
      so no entry may be skipped for its size.
  tries-every-pair:
    solutions: [time_limit_exceeded/brute_force.py]
    explanation: >-
      Each entry takes you longer the longer the list is, as it does when it is tried with every
      other. You know which value it needs, so look that up in a hash map.
hints:
  - If you choose one entry, how many different values could its partner have?
  - >-
    Only one: `target` minus the entry. What could tell you at once whether you have passed that
    value, and where?
  - >-
    Walk the list with a hash map from value to position. Look for the partner first, and then
    store the entry.
editorial:
  insight: |
    **Each number names its partner.** The number $x$ needs `target` minus $x$ and nothing else. So
    remember where each earlier value was, and replace the search for a partner with one look-up.
  pattern: |
    **Look up the complement.** When an inner loop only hunts for a value that you can work out,
    put what you have passed in a hash map and drop that loop.
  walkthrough:
    title: Look first, then store
    input: nums = [6, 11, -2, 1], target = 12
    answer: [1, 3]
    text: |
      | Position | Number | Needs | Stored so far | Found? |
      | --: | --: | --: | :-- | :-- |
      | 0 | 6 | 6 | nothing | no |
      | 1 | 11 | 1 | 6 at 0 | no |
      | 2 | -2 | 14 | 6 at 0, 11 at 1 | no |
      | 3 | 1 | 11 | 6 at 0, 11 at 1, -2 at 2 | at 1 |

      The 6 needs a 6, but is not yet stored when it looks, so it cannot find itself.
  approaches:
    - title: Try every pair
      idea: |
        There are up to 50 million pairs. C++ gets through them in time, but Python does not.
      steps:
        - For each position, try every later one.
        - Return the two whose numbers add up to the target.
      time: $O(n^2)$
      space: $O(1)$
      solutions: [time_limit_exceeded/brute_force.py, accepted/brute_force.cpp]
    - title: One pass with a hash map
      idea: |
        When you reach the later entry of the pair, the earlier one is already in the map.
      steps:
        - Look for the target minus the number in the map.
        - If it is there, return its position and the present one.
        - If not, store the number with its position, and move on.
      time: $O(n)$ on average, with one look-up an entry.
      space: $O(n)$, for the map.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Positions or values? Is it sorted? Is there always exactly one answer?"
    - >-
      **Name the trade.** "The map spends $O(n)$ memory to save the inner loop."
    - >-
      **Explain the order.** "I look before I store, so an entry meets only earlier ones."
  traps:
    - title: One entry used twice
      input: nums = [5, 9, 1], target = 10
      answer: [1, 2]
      text: If the 5 is stored before it looks, it finds itself and gives `[0, 0]`.
  edge_cases:
    - title: Equal values
      input: nums = [4, 1, 4], target = 8
      answer: [0, 2]
      text: The second 4 finds the first before it can overwrite it in the map.
  practise_next:
    - title: The same on a sorted list
      problem: two-sum-sorted
      text: Order lets you do without the map.
    - title: Complements of running totals
      problem: subarray-sum
      text: The same look-up counts stretches with a given sum.
