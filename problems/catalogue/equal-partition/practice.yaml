slug: equal-partition
difficulty: medium
topics: [Dynamic programming, Array]
link: {title: LeetCode 416, url: "https://leetcode.com/problems/partition-equal-subset-sum/"}
also_called: [Partition Equal Subset Sum, Partition Problem, Subset Sum, 0/1 Knapsack]
signature:
  name: canPartition
  parameters:
    - {name: nums, type: "int[]"}
  returns: bool
generated: {count: 20, seed: 1}
traps:
  rounds-half-down:
    solutions: [wrong_answer/rounds_half_down.py]
    explanation: >-
      You accept shares that differ by 1, as happens when half of an odd total is rounded down. An
      odd total can never be shared equally, so check for it first.
  reuses-items:
    solutions: [wrong_answer/reuses_items.py]
    explanation: >-
      You let an item be used more than once. In a single table, that happens when the totals are
      visited upwards, as each builds on one that already holds the item. Go downwards.
  lighter-side:
    solutions: [wrong_answer/lighter_side.py]
    explanation: >-
      You give each item, the heaviest first, to the lighter rucksack. That parts the two 3s of
      `[3, 3, 2, 2, 2]`, which belong together. Keep every total that the items can make.
  heaviest-that-fits:
    solutions: [wrong_answer/heaviest_that_fits.py]
    explanation: >-
      You fill one rucksack with the heaviest items that fit, and never take one out. That can leave
      a gap which no item fills. Keep every total that the items can make.
  tries-every-choice:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      When there is no fair share, each further item about doubles your time, as it does when every
      choice is tried. Choices that weigh the same are as good as each other, so keep only totals.
hints:
  - If the share is fair, what does one rucksack weigh? Do you need to think about the other?
  - >-
    You need some items that weigh half the total. There are very many choices, but how many
    different weights can they have?
  - >-
    Keep the totals that the items so far can make. A new item adds its weight to each of them, but
    only once.
editorial:
  insight: |
    **Look for items that weigh half the total.** The rest then weigh the same. That half is at most
    10,000, so keep which totals can be made, and forget which items made them.
  pattern: |
    **Each item at most once, towards a small total.** This is the 0/1 knapsack. Take the items one
    at a time, and update a table indexed by the total, from the top down.
  walkthrough:
    title: Totals up to half
    input: nums = [4, 3, 5, 6]
    answer: true
    text: |
      The items weigh 18, so the aim is 9. At first, only 0 can be made. New totals are in bold.

      | Item | Totals afterwards |
      | --: | :-- |
      | 4 | 0, **4** |
      | 3 | 0, **3**, 4, **7** |
      | 5 | 0, 3, 4, **5**, 7, **8**, **9** |
      | 6 | 0, 3, 4, 5, **6**, 7, 8, 9 |
  approaches:
    - title: Try every choice
      idea: |
        Take or leave each item. It may find a fair share early, but is hopeless when there is none.
      steps:
        - Succeed if the rucksack holds exactly half. Fail if it holds more, or no items are left.
        - Otherwise try taking the next item, and then leaving it.
      time: $O(2^n)$, for $n$ items.
      space: $O(n)$, for the recursion.
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: A table of totals
      idea: |
        A total can be made with the new item if that total less its weight could be made before.
        Going downwards reads each entry before this item can change it.
      steps:
        - If the total is odd, return `false`. Otherwise mark 0 as reachable.
        - For each item, go from half the total down to its weight, and mark what it can reach.
        - Return whether half the total is marked.
      time: $O(nS)$, where $S$ is the total weight.
      space: $O(S)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Restate it.** "Two equal parts exist just when some items make half the total."
    - >-
      **Explain the direction.** "Upwards would reuse the item. Downwards lets one row do the work
      of two."
    - >-
      **Name the limit.** "This is quick because the weights are small. In general the problem is
      NP-complete."
  traps:
    - title: Going upwards
      input: nums = [1, 5]
      answer: false
      text: The 1 would mark 1, then 2, then 3, as if there were three of it.
    - title: Keeping the rucksacks level
      input: nums = [3, 3, 2, 2, 2]
      answer: true
      text: The 3s belong together. Giving each item to the lighter side ends at 7 and 5.
  edge_cases:
    - title: An odd total
      input: nums = [3, 4]
      answer: false
      text: Half of 7 rounds down to 3, which can be made, but is not a fair share.
  follow_ups:
    - title: A row of bits
      text: >-
        Let bit $t$ of one big number say whether $t$ can be made. An item is then just
        `bits |= bits << weight`, which handles many totals at once.
    - title: The fairest share
      text: The largest reachable total up to half gives the smallest difference.
  practise_next:
    - title: An endless supply
      problem: coin-change-ways
      text: The same loop runs upwards, so that items can be reused.
