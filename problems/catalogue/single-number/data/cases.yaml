sample/1:
  description: There are two of 8 and two of 3, but only one 5.
  input: nums = [8, 3, 5, 8, 3]
  answer: 5

sample/2:
  description: The numbers 6 and -6 are different.
  input: nums = [6, -6, 6]
  answer: -6

secret/alone:
  description: The smallest input.
  hint: There may be no pairs at all.
  input: nums = [9]
  answer: 9

secret/single-zero:
  description: The answer is 0.
  hint: Can your code tell an answer of 0 from having found nothing?
  input: nums = [-4, 7, 0, 7, -4]
  answer: 0

secret/pair-of-zeros:
  description: Zero is one of the pairs.
  hint: Zero is a number like any other.
  input: nums = [0, 3, 0]
  answer: 3

secret/first:
  description: The single number comes first, and is the smallest.
  hint: Is the first entry counted exactly once?
  input: nums = [2, 5, 5, 7, 7]
  answer: 2

secret/last:
  description: The single number comes last, and is the largest.
  hint: What if the single number is the last that you look at?
  input: nums = [1, 1, 4, 4, 12]
  answer: 12

secret/all-negative:
  description: Every number is negative.
  hint: The answer must keep its sign.
  input: nums = [-3, -8, -1, -3, -1]
  answer: -8

secret/lowest:
  description: The lowest number, between a pair of the highest.
  hint: Both ends of the allowed range can be used.
  input: nums = [30000, -30000, 30000]
  answer: -30000

secret/highest:
  description: The highest number, after a pair of the lowest.
  hint: Both ends of the allowed range can be used.
  input: nums = [-30000, -30000, 30000]
  answer: 30000

secret/most-pairs:
  description: The most pairs, in a random order, with the single number last.
  hint: Can the pairs cancel out without your searching for each partner?
  make: (basket(rng, MOST_PAIRS, LARGEST, 2 * MOST_PAIRS),)

secret/most-pairs-middle:
  description: The most pairs, with the single number in the middle.
  hint: One pass over the list is enough.
  make: (basket(rng, MOST_PAIRS, LARGEST, MOST_PAIRS),)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [-2]
  answer: -2

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [4156]
  answer: 4156

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [4, 4, 6]
  answer: 6

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [-17547, -17547, -11415]
  answer: -11415

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [-9, -9, -7, -7, -2, 8, 8, 20, 20, -2, -4]
  answer: -4

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [30, 30, 15, 15, 6, 6, 3, 3, -3, -4, -4, -21, -21, -23, -23, -28, -28, 36, 36, 37, 37]
  answer: -3

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [293, 258, 253, 213, 107, 257, 293, 251, 158, 251, 292, 226, 262, 180, 213, 152, 262, 152, 74, 226, 188, 108, 184, 258, 98, 80, 84, 291, 184, 75, 179, 75, 292, 219, 188, 74, 179, 253, 147, 80, 108, 237, 147, 291, 219, 180, 107, 158, 86, 257, 86, 237, 84, 98, 91]
  answer: 91
