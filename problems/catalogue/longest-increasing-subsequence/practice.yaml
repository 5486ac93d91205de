slug: longest-increasing-subsequence
difficulty: medium
topics: [Dynamic programming, Array, Binary search]
link: {title: LeetCode 300, url: "https://leetcode.com/problems/longest-increasing-subsequence/"}
also_called: [LIS, Patience Sorting, Longest Rising Subsequence]
signature:
  name: lengthOfLIS
  parameters:
    - {name: nums, type: "int[]"}
  returns: int
generated: {count: 20, seed: 1}
traps:
  allows-equal:
    solutions: [wrong_answer/allows_equal.py]
    explanation: >-
      You let a value follow an equal one. Compare with `<`, not `<=`. In a binary search, find the
      first entry that is at least the value, not the first that is greater.
  unbroken-run:
    solutions: [wrong_answer/unbroken_run.py]
    explanation: >-
      You find the longest increasing run of neighbours. A subsequence may skip values, so a value
      can follow any smaller one before it.
  must-end-last:
    solutions: [wrong_answer/must_end_last.py]
    explanation: >-
      You return the longest subsequence that ends at the last value. The best may end earlier, so
      take the greatest length over all positions.
  keeps-next-greater:
    solutions: [wrong_answer/keeps_next_greater.py]
    explanation: >-
      From each start, you always keep the next greater value. A large one can shut out several
      smaller ones, as the 9 does in `[1, 9, 2, 3]`. Consider every smaller value as the one before.
  tries-every-subsequence:
    solutions: [time_limit_exceeded/brute_force.py]
    explanation: >-
      Your time explodes on rising values, as it does when every increasing subsequence is tried.
      Work out the best length that ends at each position once, and store it.
hints:
  - To extend an increasing subsequence, what is the one thing that you need to know about it?
  - >-
    For each position, find the longest increasing subsequence that ends exactly there. Which
    earlier positions can come just before it? This is enough to pass.
  - >-
    For more speed, keep only the smallest last value for each length. That list is sorted. How does
    a new value change it?
editorial:
  insight: |
    **Only a subsequence's length and last value matter.** So keep the best length that ends at each
    position. Better still, keep the smallest last value for each length: a smaller end can be
    followed by anything that a larger one can.
  pattern: |
    **The best that ends here.** When the next choice depends on the last one, make the last one the
    state. The answer is then the best over all states, not the final entry.
  walkthrough:
    title: The smallest end for each length
    input: nums = [3, 7, 9, 4, 5, 6, 1]
    answer: 4
    text: |
      | Value | Best length that ends here | Smallest ends afterwards |
      | --: | --: | :-- |
      | 3 | 1 | **3** |
      | 7 | 2 | 3, **7** |
      | 9 | 3 | 3, 7, **9** |
      | 4 | 2 | 3, **4**, 9 |
      | 5 | 3 | 3, 4, **5** |
      | 6 | 4 | 3, 4, 5, **6** |
      | 1 | 1 | **1**, 4, 5, 6 |

      The final list is not itself a subsequence, as the 1 came last. Only its length is the answer.
  approaches:
    - title: Try every subsequence
      idea: |
        Keep or skip each value. If the values rise, every choice is allowed.
      steps:
        - Skip the value, and go on.
        - If it is greater than the last one kept, also try keeping it. Return the better result.
      time: $O(2^n)$, for $n$ values.
      space: $O(n)$, for the recursion.
      solutions: [time_limit_exceeded/brute_force.py]
    - title: The best length at each position
      idea: |
        A subsequence that ends here extends one that ends at an earlier, smaller value. With about
        3 million pairs, this passes.
      steps:
        - For each value, find the greatest length among the smaller values before it, or 0.
        - Store that length plus 1.
        - Return the greatest stored length.
      time: $O(n^2)$
      space: $O(n)$
      solutions: [accepted/table.py, accepted/table.java, accepted/table.cpp, accepted/table.js]
    - title: The smallest end for each length
      idea: |
        These ends rise with the length, since dropping a subsequence's last value leaves a shorter
        one with a smaller end. So a binary search finds the longest that a new value can extend.
      steps:
        - Find the first end that is at least the value.
        - Replace it with the value. If there is none, add the value as a new end.
        - Return the number of ends.
      time: $O(n \log n)$
      space: $O(n)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "May equal values follow each other? Do you want the length, or the values?"
    - >-
      **Start with the table.** It is easy to justify. Then say what the faster list means, and why
      it stays sorted.
  traps:
    - title: Reading the last entry
      input: nums = [4, 5, 6, 2]
      answer: 3
      text: The best subsequence that ends at the 2 has length 1.
    - title: Keeping the next greater value
      input: nums = [1, 9, 2, 3]
      answer: 3
      text: Nothing can follow the 9, so skip it.
  edge_cases:
    - title: Equal values
      input: nums = [5, 5, 5]
      answer: 1
      text: Each 5 replaces the one before, and the list of ends does not grow.
  follow_ups:
    - title: The subsequence itself
      text: >-
        For each value, record the position of the one that it extends. Follow those links back
        from the end of the longest.
  practise_next:
    - title: Two sequences
      problem: longest-common-subsequence
      text: The state needs a position in each.
