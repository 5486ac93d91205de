slug: product-except-self
difficulty: medium
topics: [Array, Prefix sum]
link: {title: LeetCode 238, url: "https://leetcode.com/problems/product-of-array-except-self/"}
also_called: [Product of Array Except Self, Product Array Puzzle, Product of All Other Numbers]
signature:
  name: productExceptSelf
  parameters:
    - {name: nums, type: "int[]"}
  returns: int[]
generated: {count: 20, seed: 1}
traps:
  divides-by-zero:
    solutions: [run_time_error/divides.py]
    explanation: >-
      Your code crashes when the list holds a 0, as it does if the whole product is divided by each
      number. Multiply what comes before a position by what comes after it instead.
  zero-gives-zero:
    solutions: [wrong_answer/zero_gives_zero.py]
    explanation: >-
      You answer 0 at the position of the only zero. That is the one product which leaves the zero
      out, so it is the product of all the other numbers.
  forgets-second-zero:
    solutions: [wrong_answer/only_one_zero.py]
    explanation: >-
      At a zero, you leave out all the other zeros too. With two or more, every product still
      includes one, so the whole answer is zeros.
  skips-by-value:
    solutions: [wrong_answer/skips_by_value.py]
    explanation: >-
      You leave out every number that equals the present one. Only its own position is left out,
      so compare positions and not values.
  includes-itself:
    solutions: [wrong_answer/includes_itself.py]
    explanation: >-
      Each number gets into its own product, once from each side. Use the running product first,
      and multiply the number into it afterwards.
  multiplies-afresh:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      Each entry takes you longer the longer the list is, as it does when all the other numbers are
      multiplied afresh. Carry a running product from the left, and another from the right.
hints:
  - Leaving out one position splits the list into two parts. What are they?
  - >-
    If you know the product of everything before position `i`, how much work is it to get the
    product of everything before `i + 1`?
  - >-
    Write the products from the left into the answer. Then walk back from the right, multiplying in
    the product of what you have passed.
editorial:
  insight: |
    **Everything else is what comes before, times what comes after.** Each of those is a running
    product, which takes one multiplication a step. Nothing is divided, so 0 needs no special care.
  pattern: |
    **A pass from each side.** When an entry depends on all to its left and all to its right,
    accumulate each side separately, and combine the two.
  walkthrough:
    title: Before, times after
    input: nums = [2, 5, 3, -4]
    answer: [-60, -24, -40, 30]
    text: |
      Fill one column downwards, and the next upwards. The product of no numbers is 1.

      | Number | Before it | After it | Answer |
      | --: | --: | --: | --: |
      | 2 | 1 | -60 | -60 |
      | 5 | 2 | -12 | -24 |
      | 3 | 10 | -4 | -40 |
      | -4 | 30 | 1 | 30 |
  approaches:
    - title: Multiply afresh
      idea: With 100,000 numbers, this takes ten billion multiplications.
      steps:
        - For each position, multiply the numbers at all the other positions.
      time: $O(n^2)$
      space: $O(1)$, besides the answer.
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: Two running products
      idea: |
        The answer itself can hold the products from the left, so one variable serves for those
        from the right.
      steps:
        - Going right, write the product so far, and then multiply the number into it.
        - Going left, start again from 1.
        - Multiply each entry by the product so far, and then multiply the number into that.
      time: $O(n)$
      space: $O(1)$, besides the answer.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask first.** "Can there be zeros? Do the products fit in 32 bits?"
    - >-
      **Mention division.** "Dividing the total needs separate cases for no zero, one, and more.
      Running products need none."
    - >-
      **Then save space.** Explain it with two arrays, and show that the answer can replace them.
  traps:
    - title: Dividing the total
      input: nums = [4, 0, 5]
      answer: [0, 20, 0]
      text: The total is 0, and no division gets the 20 back from it.
  edge_cases:
    - title: Two zeros
      input: nums = [0, 9, 0]
      answer: [0, 0, 0]
      text: Whichever position is left out, a zero remains.
  practise_next:
    - title: A maximum from each side
      problem: trapping-rain-water
      text: The same two passes find the highest wall to the left and to the right.
    - title: Running sums
      problem: subarray-sum
      text: The difference of two running totals is the sum of what lies between.
