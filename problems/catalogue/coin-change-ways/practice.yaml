slug: coin-change-ways
difficulty: medium
topics: [Dynamic programming, Array]
link: {title: LeetCode 518, url: "https://leetcode.com/problems/coin-change-ii/"}
also_called: [Coin Change II, Coin Change 2, Number of Ways to Make Change, Coin Combinations]
signature:
  name: change
  parameters:
    - {name: amount, type: int}
    - {name: coins, type: "int[]"}
  returns: int
generated: {count: 20, seed: 1}
traps:
  counts-orders:
    solutions: [wrong_answer/counts_orders.py]
    explanation: >-
      You count 1 + 2 and 2 + 1 as two handfuls. That happens when every coin is tried at every
      step. Finish with one coin before you start the next: put the loop over coins outside.
  each-coin-once:
    solutions: [wrong_answer/each_coin_once.py]
    explanation: >-
      You use each coin at most once, but the supply is endless. After taking a coin, stay on it. In
      a single table, go through the amounts upwards.
  no-empty-handful:
    solutions: [wrong_answer/no_empty_handful.py]
    explanation: >-
      You return 0 for an amount of 0. Taking no coins pays it exactly, so there is one handful.
  makes-every-handful:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      Your time explodes as the input grows, as it does when each handful is built by itself. The
      count depends only on the coins still allowed and the amount left, so store it for each pair.
hints:
  - >-
    Trying every coin as the next one counts 1 + 2 and 2 + 1 separately. How could you allow only
    one order for each handful?
  - >-
    Take the kinds of coin one at a time. A handful either has none of the newest kind, or has at
    least one. What smaller question does each case leave?
  - >-
    Keep a count for every amount, starting with 1 for an amount of 0. For each coin in turn, go up
    through the amounts, and add the count for the amount less that coin.
editorial:
  insight: |
    **Bring in one kind of coin at a time.** A handful has none of the new coin $c$, and was counted
    already, or it is a handful for $a - c$ with one more $c$. Each is built in just one order, so
    none is counted twice.
  pattern: |
    **Fix an order to count unordered choices.** The state is how many kinds are allowed, and the
    total. One row can stand for the whole table if the loop over kinds is the outer one.
  walkthrough:
    title: A row for each coin
    input: amount = 6, coins = [2, 3, 4]
    answer: 3
    text: |
      Each entry is the one above, plus the one in its own row that lies the new coin's value to the
      left.

      | Coins allowed | 0 | 1 | 2 | 3 | 4 | 5 | 6 |
      | :-- | --: | --: | --: | --: | --: | --: | --: |
      | None | 1 | 0 | 0 | 0 | 0 | 0 | 0 |
      | 2 | 1 | 0 | 1 | 0 | 1 | 0 | 1 |
      | 2, 3 | 1 | 0 | 1 | 1 | 1 | 1 | 2 |
      | 2, 3, 4 | 1 | 0 | 1 | 1 | 2 | 1 | **3** |

      The handfuls are 2 + 2 + 2, 3 + 3 and 2 + 4.
  approaches:
    - title: Make every handful
      idea: |
        Never going back to an earlier coin finds each handful once. But there may be two billion,
        and far more dead ends.
      steps:
        - If nothing is left to pay, count one. If too much is paid or no coins remain, count none.
        - Otherwise take the current coin and stay on it, or move on to the next. Add the counts.
      time: Exponential in the number of coins.
      space: $O(A + k)$, for an amount $A$ and $k$ coins.
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: One row of counts
      idea: |
        Update one row in place. Going upwards, the smaller amount already allows the new coin, so
        it can be used any number of times.
      steps:
        - Start with 1 for an amount of 0, and 0 for all others.
        - For each coin, go up from its value, and add the count for the amount less the coin.
        - Return the count for the whole amount.
      time: $O(kA)$
      space: $O(A)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Does the order of the coins matter? Can each be used again?"
    - >-
      **Explain both loops.** "Coins outside counts handfuls, and amounts outside counts sequences.
      Upwards reuses a coin, and downwards uses it once."
  traps:
    - title: Swapping the loops
      input: amount = 5, coins = [2, 3]
      answer: 1
      text: With the amounts outside, both 2 + 3 and 3 + 2 are counted.
  edge_cases:
    - title: Nothing to pay
      input: amount = 0, coins = [4]
      answer: 1
      text: Every other count is built on this 1.
    - title: Huge counts that are not needed
      input: amount = 4999, coins = [2, 4, 6, 8, 10, 12]
      answer: 0
      text: >-
        The counts for even amounts overflow 32 bits, but never reach the answer. Use a type that
        wraps round safely, such as `unsigned` in C++.
  practise_next:
    - title: Each item only once
      problem: equal-partition
      text: The same loop runs downwards.
    - title: List the handfuls
      problem: combination-sum
      text: Backtracking keeps to one order in the same way.
