slug: house-robber
difficulty: medium
topics: [Dynamic programming, Array]
link: {title: LeetCode 198, url: "https://leetcode.com/problems/house-robber/"}
also_called: [Maximum Sum of Non-Adjacent Elements, Stickler Thief]
signature:
  name: rob
  parameters:
    - {name: nums, type: "int[]"}
  returns: int
generated: {count: 20, seed: 1}
traps:
  every-second-house:
    solutions: [wrong_answer/every_second_house.py]
    explanation: >-
      You compare only the houses at even places with those at odd places. The best choice may pass
      two houses in a row, as in `[5, 1, 1, 5]`. Decide at each house whether to take it.
  richest-first:
    solutions: [wrong_answer/richest_first.py]
    explanation: >-
      You always take the richest house that is still allowed. Its two neighbours together may hold
      more, as in `[4, 6, 4]`. Compare the best totals with and without each house.
  forces-second-house:
    solutions: [wrong_answer/forces_second_house.py]
    explanation: >-
      Your best total for the first two houses is always the second one's coins. The first may be
      richer, so start with the larger of the two.
  assumes-two-houses:
    solutions: [run_time_error/assumes_two_houses.py]
    explanation: >-
      Your code crashes when there is one house, as it does when it reads `nums[1]` to get started.
      Start with two totals of 0 instead, and treat every house alike.
  tries-every-choice:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      Each further house multiplies your time, as it does when a recursion works out the same part
      of the row again and again. Store the best total for each position the first time.
hints:
  - The last house is either emptied or left. In each case, which houses are still free to choose?
  - >-
    Suppose that you know the best total for every shorter row from the start. Which two of those
    totals do you need for one more house?
  - >-
    Take the larger of the best total up to the house before, and this house's coins plus the best
    total up to two houses before.
editorial:
  insight: |
    **Take the house, or leave it.** Leaving house $i$ keeps the best total so far. Taking it rules
    out only its neighbour. So $\text{best}(i)$ is the larger of $\text{best}(i - 1)$ and
    $\text{best}(i - 2) + \text{nums}[i]$.
  pattern: |
    **Take or skip.** When a choice restricts only the next few choices, keep the best result for
    each prefix. It does not matter which earlier choices gave that result.
  walkthrough:
    title: Along the row
    input: nums = [3, 8, 4, 1, 9, 2]
    answer: 17
    text: |
      | Coins | Leave it | Take it | Best so far |
      | --: | --: | --: | --: |
      | 3 | 0 | 0 + 3 | 3 |
      | 8 | 3 | 0 + 8 | 8 |
      | 4 | 8 | 3 + 4 | 8 |
      | 1 | 8 | 8 + 1 | 9 |
      | 9 | 9 | 8 + 9 | 17 |
      | 2 | 17 | 9 + 2 | 17 |

      The best choice is 8 and 9, which passes two houses in a row.
  approaches:
    - title: Try every choice
      idea: |
        Branch at every house. The same rest of the row is solved afresh on each branch.
      steps:
        - Leave the house, and go on from the next.
        - Or take it, and go on from the one after that. Return the larger total.
      time: $O(1.62^n)$, for $n$ houses.
      space: $O(n)$, for the recursion.
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: Keep the last two totals
      idea: |
        A table of the best total for each prefix solves each once. Only its last two entries are
        ever read, so two variables will do.
      steps:
        - Start both totals at 0.
        - For each house, compare the newer total with the older one plus the house's coins.
        - The newer total becomes the older, and the larger of those two becomes the newer.
      time: $O(n)$
      space: $O(1)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Define the state.** "The best total from the houses up to here, whether or not this one is
      taken."
    - >-
      **Rule out the shortcuts.** Show a small row that defeats every second house, and one that
      defeats the richest first.
  traps:
    - title: Every second house
      input: nums = [5, 1, 1, 5]
      answer: 10
      text: The even places and the odd places each give only 6.
    - title: The richest first
      input: nums = [3, 5, 3]
      answer: 6
      text: Taking the 5 rules out both other houses.
  edge_cases:
    - title: One house
      input: nums = [7]
      answer: 7
      text: Starting from two totals of 0 makes this no special case.
  follow_ups:
    - title: Houses in a ring
      text: >-
        With two houses or more, the first and the last cannot both be taken. Solve the row without
        the first, and without the last, and keep the better.
  practise_next:
    - title: More than two choices
      problem: coin-change
      text: Each answer is the best of several smaller ones.
