slug: coin-change
difficulty: medium
topics: [Dynamic programming, Array]
link: {title: LeetCode 322, url: "https://leetcode.com/problems/coin-change/"}
also_called: [Minimum Coins, Change-Making Problem, Fewest Coins]
signature:
  name: coinChange
  parameters:
    - {name: coins, type: "int[]"}
    - {name: amount, type: int}
  returns: int
generated: {count: 20, seed: 1}
traps:
  largest-first:
    solutions: [wrong_answer/largest_first.py]
    explanation: >-
      You always pay with the largest coin that fits. With coins of 1, 3 and 4, that pays 6 as
      4 + 1 + 1, though 3 + 3 is shorter. Try every coin as the last one of each amount.
  each-coin-once:
    solutions: [wrong_answer/each_coin_once.py]
    explanation: >-
      You use each listed coin at most once, but the supply is endless. If you fill a table coin by
      coin, go through the amounts upwards, so that a coin can build on itself.
  returns-the-mark:
    solutions: [wrong_answer/returns_the_mark.py]
    explanation: >-
      When the amount cannot be paid, you return `amount + 1`, which only stands for "impossible".
      Turn it into -1 at the end.
  mark-overflows:
    solutions: [wrong_answer/mark_overflows.py]
    explanation: >-
      You get a huge negative count, as when 1 is added to the largest 32-bit integer. Mark the
      amounts that cannot be paid with `amount + 1` instead, or skip them.
  tries-every-payment:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      Your time explodes as the amount grows, as it does when a recursion works out the same amount
      again and again. Store the result for every amount, even one that cannot be paid.
hints:
  - Try coins of 1, 3 and 4 for an amount of 6. Is the largest coin always a safe choice?
  - Take one coin away from a best payment. What can you say about the coins that remain?
  - >-
    Find the fewest coins for every amount from 0 upwards. For each, try every coin as the last one,
    and look up the rest.
editorial:
  insight: |
    **A best payment is one coin, and a best payment of the rest.** You cannot know which coin, so
    try them all: $\text{fewest}(a) = 1 + \min_c \text{fewest}(a - c)$, over the coins $c \le a$.
  pattern: |
    **A table indexed by the total.** When items can be reused and only the remaining total matters,
    there is one smaller question for each total. This is the unbounded knapsack.
  walkthrough:
    title: Every amount up to 6
    input: coins = [1, 3, 4], amount = 6
    answer: 2
    text: |
      An amount of 0 takes no coins. The middle columns give the count if that coin is the last.

      | Amount | Coin 1 | Coin 3 | Coin 4 | Fewest |
      | --: | --: | --: | --: | --: |
      | 1 | 1 | | | 1 |
      | 2 | 2 | | | 2 |
      | 3 | 3 | 1 | | 1 |
      | 4 | 2 | 2 | 1 | 1 |
      | 5 | 2 | 3 | 2 | 2 |
      | 6 | 3 | 2 | 3 | 2 |
  approaches:
    - title: Try every payment
      idea: |
        Recurse on what is left after each coin. Paying 1 and then 3 leaves the same as paying 4,
        but that rest is solved afresh each time.
      steps:
        - An amount of 0 takes no coins.
        - Otherwise solve the rest for each coin that fits, and add 1 to the best result.
      time: $O(k^A)$ at worst, for $k \ge 2$ coins and an amount $A$.
      space: $O(A)$, for the recursion.
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: A table of amounts
      idea: |
        Going upwards, every smaller amount is settled before it is needed. No payment has more than
        $A$ coins, so $A + 1$ can stand for "impossible".
      steps:
        - Set the entry for 0 to 0, and mark all others as impossible.
        - For each amount and each coin that fits, try 1 plus the entry for the rest.
        - Return the last entry, or -1 if it is still marked.
      time: $O(kA)$
      space: $O(A)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Refute the greedy way first.** "It works for everyday coins, but not for 1, 3 and 4."
    - >-
      **Be exact about the cost.** "It grows with the amount's value, not with its number of
      digits."
    - >-
      **Offer another view.** "Amounts are nodes and coins are edges, so a breadth-first search
      from 0 works too."
  traps:
    - title: The largest coin first
      input: coins = [4, 5], amount = 8
      answer: 2
      text: A coin of 5 leaves 3, which cannot be paid. Two coins of 4 do it.
  edge_cases:
    - title: Nothing to pay
      input: coins = [6], amount = 0
      answer: 0
      text: The answer is 0, not -1.
    - title: A huge coin
      input: coins = [2147483647, 1], amount = 2
      answer: 2
      text: Adding this coin to a total overflows 32 bits. Compare first, and then subtract.
  follow_ups:
    - title: Which coins?
      text: Store the winning coin for each amount, and follow those back to 0.
  practise_next:
    - title: Count the payments
      problem: coin-change-ways
      text: The table is alike, but the order of the loops starts to matter.
    - title: Each item only once
      problem: equal-partition
      text: A table of totals, with no endless supply.
