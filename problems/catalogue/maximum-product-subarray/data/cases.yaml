sample/1:
  description: The best subarray is [5, 3]. Any that holds the -4 has a negative product.
  input: nums = [7, 2, -4, 5, 3]
  answer: 15

sample/2:
  description: The best subarray is [-3, 2, -4].
  input: nums = [-3, 2, -4, -1]
  answer: 24

sample/3:
  description: A subarray cannot be empty, so the answer may be negative.
  input: nums = [-5]
  answer: -5

secret/smallest-answer:
  description: One value, the smallest allowed.
  hint: What does your best product start as, before any subarray is seen?
  input: nums = [-10]
  answer: -10

secret/minus-one:
  description: One value, just below 0.
  hint: Is your answer the product of a subarray that has a value in it?
  input: nums = [-1]
  answer: -1

secret/zero-is-best:
  description: Zeros keep the negative values apart.
  hint: A subarray cannot skip a zero, but it can be one.
  input: nums = [-4, 0, -7, 0, -1]
  answer: 0

secret/after-a-zero:
  description: The best subarray starts after a zero.
  hint: A zero ends one product. Can another start after it?
  input: nums = [2, 3, 0, 10, 4]
  answer: 40

secret/negatives-far-apart:
  description: Two negative values with positive ones between.
  hint: A very negative product may be one value away from being the best.
  input: nums = [-2, 3, 1, 4, -5]
  answer: 120

secret/drop-the-first-negative:
  description: Three negative values, of which the first is best left out.
  hint: With an odd number of negative values, either end may be the one to drop.
  input: nums = [2, -1, -3, -4, 2]
  answer: 24

secret/all-negative:
  description: The sign of the product changes at every value.
  hint: If you update two variables, does the second see the old value of the first?
  input: nums = [-4, -3, -2]
  answer: 12

secret/near-the-top:
  description: A product just below the 32-bit limit.
  hint: The answer may need all 32 bits, and must be exact.
  input: nums = [-7, 7, 7, 7, 7, 7, 9, 9, 9, 5, -5]
  answer: 2144153025

secret/at-the-bottom:
  description: A product that is the smallest 32-bit integer.
  hint: A product may be the smallest 32-bit integer, which cannot be negated.
  input: nums = [8, 8, 8, 8, 8, 8, 8, 8, 8, 8, -2]
  answer: 1073741824

secret/long-subarray:
  description: The most values, with no zero, and a best subarray that spans most of them.
  hint: There are 200 million subarrays. What do you need to know about those that end here?
  make: (scattered(rng, MOST_VALUES),)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [0]
  answer: 0

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [-9]
  answer: -9

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [-1, 1, 1]
  answer: 1

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [10, -4, 10]
  answer: 10

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [-9, -8, -8, -8]
  answer: 4608

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [9, 5, 5, 5, 5, 5, 7, 7, 7, 5]
  answer: 48234375

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [-4, 7, 9, 7, 7, 7, 7, 9, 7, 5, 5]
  answer: 238239225

secret/hardened/008:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [7, 3, 3, 2, 8, 3, 3, 2, -1, 0, 0, 0, 0, 0]
  answer: 18144
