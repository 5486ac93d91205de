slug: maximum-product-subarray
difficulty: medium
topics: [Dynamic programming, Array]
link: {title: LeetCode 152, url: "https://leetcode.com/problems/maximum-product-subarray/"}
also_called: [Largest Product of a Contiguous Subarray, Max Product]
signature:
  name: maxProduct
  parameters:
    - {name: nums, type: "int[]"}
  returns: int
generated: {count: 20, seed: 1}
traps:
  only-the-largest:
    solutions: [wrong_answer/only_the_largest.py]
    explanation: >-
      You keep only the largest product that ends at each value, and drop the negative ones. A later
      negative value can turn the smallest product into the largest, so keep both.
  overwrites-largest:
    solutions: [wrong_answer/overwrites_largest.py]
    explanation: >-
      You work out the new smallest product from the new largest, so a value is multiplied in twice.
      Compute both from the old pair before you change either.
  best-starts-at-zero:
    solutions: [wrong_answer/best_starts_at_zero.py]
    explanation: >-
      You return 0 when the only value is negative. No subarray has that product. Start the best
      product at the first value.
  best-starts-at-one:
    solutions: [wrong_answer/best_starts_at_one.py]
    explanation: >-
      You return 1 when no product is positive, as if a subarray could be empty. Start the best
      product at the first value.
  tries-every-subarray:
    solutions: [time_limit_exceeded/brute_force.py]
    explanation: >-
      Twice the values take you four times as long, as when a product is run from every start. Of
      the subarrays that end at a value, only the smallest and the largest product matter.
hints:
  - >-
    Go from left to right. A subarray that ends at a value is that value alone, or extends one that
    ends just before it.
  - If the next value is negative, which earlier product would you most like to multiply it by?
  - >-
    Keep both the largest and the smallest product that end at the current value. Each new one is
    the value itself, or the value times one of the old two.
editorial:
  insight: |
    **Keep the smallest product as well as the largest.** Multiplying by a negative value reverses
    the order of the products, so the worst so far becomes the best. No product between the two can
    ever beat both.
  pattern: |
    **Widen the state.** When the best result here does not follow from the best result before, ask
    what else you would need to know, and carry that along too.
  walkthrough:
    title: Both extremes at each value
    input: nums = [2, -3, 2, -4, 0, 5]
    answer: 48
    text: |
      The candidates are the value alone, and the value times each of the previous extremes.

      | Value | Candidates | Smallest | Largest | Best so far |
      | --: | :-- | --: | --: | --: |
      | 2 | 2 | 2 | 2 | 2 |
      | -3 | -3, -6, -6 | -6 | -3 | 2 |
      | 2 | 2, -12, -6 | -12 | 2 | 2 |
      | -4 | -4, 48, -8 | -8 | 48 | 48 |
      | 0 | 0, 0, 0 | 0 | 0 | 48 |
      | 5 | 5, 0, 0 | 0 | 5 | 48 |
  approaches:
    - title: Try every subarray
      idea: |
        A running product makes each subarray one multiplication. There are 200 million of them,
        which a compiled language may just manage, but Python cannot.
      steps:
        - From each start, multiply in one value after another.
        - Keep the largest product seen.
      time: $O(n^2)$, for $n$ values.
      space: $O(1)$
      solutions: [time_limit_exceeded/brute_force.py, brute_force/brute_force.cpp]
    - title: The smallest and the largest
      idea: |
        Letting a value stand alone starts a new subarray, so zeros need no special case.
      steps:
        - Start the smallest, the largest and the best product at the first value.
        - For each later value, form the three candidates, and keep the smallest and the largest.
        - Update the best with the largest.
      time: $O(n)$
      space: $O(1)$
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Can there be zeros or negative values? Can a product overflow?"
    - >-
      **Compare it with sums.** "Adding a value keeps the sums in order, so one extreme is enough
      there. Multiplying may reverse it, so I need both."
  traps:
    - title: Dropping a negative product
      input: nums = [-2, 5, -3]
      answer: 30
      text: At the 5, the product -10 looks useless. It is the one that wins.
    - title: Updating in turn
      input: nums = [-1, -2, -3]
      answer: 6
      text: >-
        At the -2, the largest becomes 2. Using that for the smallest gives -4, and then 12, which
        is no subarray's product.
  edge_cases:
    - title: No positive product
      input: nums = [-6, 0, -3]
      answer: 0
      text: The zero keeps the negative values apart, and is itself the best.
  follow_ups:
    - title: Two plain passes
      text: >-
        Between zeros, some best subarray touches one end. So running products from the left and
        from the right, restarted after each zero, find it too.
  practise_next:
    - title: The same with sums
      problem: maximum-subarray
      text: One running value is enough.
