slug: climbing-stairs
difficulty: easy
topics: [Dynamic programming, Maths]
link: {title: LeetCode 70, url: "https://leetcode.com/problems/climbing-stairs/"}
also_called: [Staircase Problem, Count Ways to Reach the Nth Stair]
signature:
  name: climbStairs
  parameters:
    - {name: n, type: int}
  returns: int
generated: {count: 20, seed: 1}
traps:
  one-stair-short:
    solutions: [wrong_answer/one_stair_short.py]
    explanation: >-
      You return the count for a flight that is one stair shorter. Check your starting values, and
      how often the loop runs. One stair has 1 way, and two stairs have 2.
  ignores-order:
    solutions: [wrong_answer/ignores_order.py]
    explanation: >-
      You count how many long strides there can be, but not where they come. The same strides in
      another order are another way. At each stair, add the ways for both kinds of last stride.
  assumes-two-stairs:
    solutions: [run_time_error/assumes_two_stairs.py]
    explanation: >-
      Your code crashes when there is one stair, as it does when it fills in the second stair of a
      table that has none. Start from the floor and the first stair, which always exist.
  walks-every-way:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      Your time grows with the answer, as it does when a recursion works out the same stair again
      and again. Store each stair's count the first time, or build the counts from the bottom up.
hints:
  - Think about the last stride alone. Which stairs can it start from?
  - >-
    If you knew the number of ways to reach each of those stairs, how many would reach the top? Is
    any way counted twice?
  - >-
    Each stair's count is the sum of the two below it. Work upwards, so that each is computed once.
editorial:
  insight: |
    **Split the ways by their last stride.** It starts one stair below the top or two below, and
    never both. So $\text{ways}(n) = \text{ways}(n - 1) + \text{ways}(n - 2)$.
  pattern: |
    **Build on smaller answers.** When a question splits into smaller ones of the same kind, and
    those recur, answer each once, the smallest first. That is dynamic programming.
  walkthrough:
    title: Up five stairs
    input: n = 5
    answer: 8
    text: |
      There is one way to be on the floor, stair 0: take no stride at all.

      | Stair | By a short stride | By a long stride | Ways |
      | --: | --: | --: | --: |
      | 1 | 1 | 0 | 1 |
      | 2 | 1 | 1 | 2 |
      | 3 | 2 | 1 | 3 |
      | 4 | 3 | 2 | 5 |
      | 5 | 5 | 3 | 8 |
  approaches:
    - title: Walk every way
      idea: |
        Try both strides from every stair. Each way is found by itself, and 45 stairs have over
        1.8 billion.
      steps:
        - On the top stair, count one way. Above it, count none.
        - Otherwise go on from one stair higher, and from two higher.
      time: $O(1.62^n)$, like the answer itself.
      space: $O(n)$, for the recursion.
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: Remember each stair
      idea: |
        The recursion asks only about $n$ different stairs, so nearly all its calls are repeats.
      steps:
        - Before working out a stair, look it up in a table.
        - If it is missing, recurse as before, and store the count.
      time: $O(n)$
      space: $O(n)$, for the table and the recursion.
    - title: Keep the last two counts
      idea: |
        Going upwards needs no recursion. A stair depends only on the two below it, so older counts
        can be forgotten.
      steps:
        - Start with 1 for the floor, and 1 for the first stair.
        - For each further stair, add the two counts, and drop the older one.
        - Return the newest count.
      time: $O(n)$
      space: $O(1)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Say what a count means.** "It is the number of ways to end exactly on that stair."
    - >-
      **Justify the sum.** "Every way has one last stride, so none is missed or counted twice."
    - >-
      **Improve in steps.** Give the recursion, then a table, then two variables. The counts are
      the Fibonacci numbers.
  traps:
    - title: Ignoring the order
      input: n = 3
      answer: 3
      text: Both 1+2 and 2+1 count, beside 1+1+1.
  edge_cases:
    - title: One stair
      input: n = 1
      answer: 1
      text: A table for this flight has no place for a second stair.
  follow_ups:
    - title: Strides of up to k stairs
      text: Each count is the sum of the last $k$. Keep that sum as a sliding window.
    - title: A huge flight
      text: >-
        One step is a multiplication by a 2 by 2 matrix. Repeated squaring gives the count, modulo
        some number, in $O(\log n)$ steps.
  practise_next:
    - title: The best, not the count
      problem: house-robber
      text: Each answer again comes from the two before it.
    - title: Strides that may be forbidden
      problem: decode-ways
      text: The digits decide whether a step of one or two is allowed.
