slug: best-time-to-trade
difficulty: easy
topics: [Sliding window, Array, Dynamic programming]
link: {title: LeetCode 121, url: "https://leetcode.com/problems/best-time-to-buy-and-sell-stock/"}
also_called: [Best Time to Buy and Sell Stock, Maximum Profit, Stock Buy and Sell]
signature:
  name: maxProfit
  parameters:
    - {name: prices, type: "int[]"}
  returns: int
generated: {count: 20, seed: 1}
traps:
  sells-before-buying:
    solutions: [wrong_answer/highest_less_lowest.py]
    explanation: >-
      You take the lowest price from the highest, even when the highest comes first. A sale can use
      only the prices before it.
  buys-at-the-lowest:
    solutions: [wrong_answer/buys_at_lowest.py]
    explanation: >-
      You always buy at the lowest price of all. A better trade may be over before that day. Keep
      the best profit so far, and do not reset it when a lower price appears.
  trades-many-times:
    solutions: [wrong_answer/every_rise.py]
    explanation: >-
      You add up every rise, as if you could trade many times. Only one purchase and one sale are
      allowed.
  sells-at-a-dip:
    solutions: [wrong_answer/one_rising_run.py]
    explanation: >-
      You start afresh whenever the price falls. It can pay to keep the coin through a dip. Move the
      day of buying only for a price below the one that you paid.
  trades-at-a-loss:
    solutions: [wrong_answer/must_trade.py]
    explanation: >-
      When the price only falls, you return the smallest loss. You need not trade, so start the best
      profit at 0.
  tries-every-pair:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      Each day takes you longer the more days there are, as it does when it is compared with all the
      others. Of the earlier prices only the lowest matters, so carry it along.
hints:
  - Suppose that you must sell today. On which day would you wish you had bought?
  - >-
    Of all the earlier prices, only one matters. Can you keep it up to date as you go, without
    looking back?
editorial:
  insight: |
    **For a sale today, the best purchase is the lowest price so far.** That is one number, and one
    comparison a day keeps it right. The answer is the best of those sales.
  pattern: |
    **Fix the right end, and sum up the left.** To find the best pair in order, take each item as
    the second, and keep what you need to know of the earlier ones. Seen as a window, the left end
    jumps to each new lowest price.
  walkthrough:
    title: Two numbers a day
    input: prices = [6, 3, 8, 5, 1, 4]
    answer: 5
    text: |
      | Price | Lowest so far | Profit today | Best so far |
      | :-- | :-- | :-- | :-- |
      | 6 | 6 | 0 | 0 |
      | 3 | 3 | 0 | 0 |
      | 8 | 3 | 5 | 5 |
      | 5 | 3 | 2 | 5 |
      | 1 | 1 | 0 | 5 |
      | 4 | 1 | 3 | 5 |
  approaches:
    - title: Try every trade
      idea: This follows the statement, but 100,000 days make five billion trades.
      steps:
        - For each day of buying, try each later day of selling.
        - Keep the largest profit, starting from 0.
      time: $O(n^2)$
      space: $O(1)$
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: Keep the lowest price
      idea: |
        Counting today among the prices so far does no harm. Buying and selling on one day makes 0,
        which is the same as not trading.
      steps:
        - Go through the days in order, keeping the lowest price so far.
        - Take that from today's price, and keep the largest result.
      time: $O(n)$
      space: $O(1)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Just one trade? And what do I return if every trade loses?"
    - >-
      **Name the wasted work.** "The inner loop finds a minimum again and again, though only one
      price is new each day."
  traps:
    - title: The highest less the lowest
      input: prices = [30, 10, 18, 2]
      answer: 8
      text: That gives 28, by selling before buying. The best trade uses neither of those prices.
  edge_cases:
    - title: One day
      input: prices = [8]
      answer: 0
      text: There is no later day to sell on.
  follow_ups:
    - title: Any number of trades
      text: If you may hold one coin at a time, add up every rise from one day to the next.
  practise_next:
    - title: The same problem in differences
      problem: maximum-subarray
      text: A trade's profit is the sum of the daily changes that it spans.
    - title: A window whose left end jumps
      problem: longest-unique-substring
