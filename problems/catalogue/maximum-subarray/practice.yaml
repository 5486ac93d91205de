slug: maximum-subarray
difficulty: medium
topics: [Greedy, Array, Dynamic programming]
link: {title: LeetCode 53, url: "https://leetcode.com/problems/maximum-subarray/"}
also_called: [Kadane's Algorithm, Largest Sum Contiguous Subarray, Maximum Sum Subarray]
signature:
  name: maxSubArray
  parameters:
    - {name: nums, type: "int[]"}
  returns: int
generated: {count: 20, seed: 1}
traps:
  allows-empty-subarray:
    solutions: [wrong_answer/best_starts_at_zero.py]
    explanation: >-
      You return 0 when every number is negative, as if the subarray could be empty. Start the best
      at the first number, and compare each sum before you reset it.
  stops-at-every-loss:
    solutions: [wrong_answer/stops_at_losses.py]
    explanation: >-
      Your subarrays never cross a negative number. A loss is worth taking if the gains on both
      sides outweigh it. Start again only when the whole sum so far is negative.
  returns-last-sum:
    solutions: [wrong_answer/last_sum.py]
    explanation: >-
      You return the best sum that ends at the last entry. The best of all may end earlier, so keep
      it in a variable of its own.
  never-restarts:
    solutions: [wrong_answer/never_restarts.py]
    explanation: >-
      You consider only subarrays that start at the first entry. Once the sum so far is negative, it
      can only harm what follows. Drop it and start again.
  tries-every-subarray:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      Your time grows with the square of the length, as it does when every start is tried with every
      end. The best sum that ends at an entry follows from the best that ends just before it.
hints:
  - You have added up some entries, and the total is negative. Can it help whatever comes next?
  - >-
    Suppose you know the best sum that ends at one entry. What are the two choices for the best that
    ends at the next?
  - Either extend that sum or start afresh. Keep the largest value that it ever takes.
editorial:
  insight: |
    **Never carry a negative sum forward.** The best subarray that ends at an entry is that entry
    alone, or that entry added to the best that ends just before it. Adding helps only if the
    earlier sum is positive.
  pattern: |
    **The best that ends here.** To search all subarrays in one pass, keep the best one that ends at
    the current entry, and separately the best seen anywhere.
  walkthrough:
    title: Extend or start again
    input: nums = [2, -5, 4, -1, 3, -7]
    answer: 6
    text: |
      | Number | Carried forward | Best ending here | Best so far |
      | --: | --: | --: | --: |
      | 2 | 0 | 2 | 2 |
      | -5 | 2 | -3 | 2 |
      | 4 | 0 | 4 | 4 |
      | -1 | 4 | 3 | 4 |
      | 3 | 3 | 6 | 6 |
      | -7 | 6 | -1 | 6 |
  approaches:
    - title: Try every subarray
      idea: |
        A running total saves adding each subarray up afresh, but there are still about five billion
        of them.
      steps:
        - From each start, move the end along and add its number to a total.
        - Keep the largest total.
      time: $O(n^2)$, for $n$ numbers.
      space: $O(1)$
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: Kadane's algorithm
      idea: |
        Every subarray ends somewhere, so the answer is the largest of the best sums that end at
        each entry.
      steps:
        - Start the best at the first number, and the running sum at 0.
        - For each number, drop the running sum if it is negative, and then add the number.
        - Compare the running sum with the best.
      time: $O(n)$, in one pass.
      space: $O(1)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Can the subarray be empty? Can every number be negative?"
    - >-
      **Justify the restart.** "If a subarray begins with a part whose sum is negative, cutting that
      part off makes it better."
    - >-
      **Check the range.** "The sum is at most 100,000 times 10,000, which fits in 32 bits."
  traps:
    - title: Starting again at every loss
      input: nums = [4, -1, 4]
      answer: 7
      text: After the loss the sum is still 3, which is worth keeping.
  edge_cases:
    - title: Only losses
      input: nums = [-5, -2, -8]
      answer: -2
      text: A best that starts at 0 would never be replaced.
  follow_ups:
    - title: Divide and conquer
      text: >-
        For each half, find its total, its best prefix, its best suffix and its best subarray. Those
        of the whole follow in constant time. A segment tree of them also allows changes.
  practise_next:
    - title: Multiply instead
      problem: maximum-product-subarray
      text: A very negative product may become the best, so one running value is not enough.
