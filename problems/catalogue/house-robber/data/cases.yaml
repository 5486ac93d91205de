sample/1:
  description: Empty the first and the last house, for 6 + 7 coins.
  input: nums = [6, 1, 2, 7]
  answer: 13

sample/2:
  description: The two outer houses together hold more than the middle one.
  input: nums = [4, 6, 4]
  answer: 8

secret/one-house:
  description: One house, with the most coins.
  hint: The row may have no second house.
  input: nums = [400]
  answer: 400

secret/one-empty-house:
  description: The smallest input.
  hint: There may be nothing to take.
  input: nums = [0]
  answer: 0

secret/first-of-two:
  description: Two houses, of which the first is richer.
  hint: The best choice need not include the last house.
  input: nums = [9, 2]
  answer: 9

secret/second-of-two:
  description: Two houses, of which the second is richer.
  hint: The best choice need not include the first house.
  input: nums = [2, 9]
  answer: 9

secret/gaps-of-two:
  description: The best choice twice passes two houses in a row.
  hint: Nothing says that you must take every second house.
  input: nums = [8, 1, 1, 8, 1, 1, 8]
  answer: 24

secret/richest-is-left:
  description: The richest house is not in the best choice.
  hint: Taking a house costs you both its neighbours.
  input: nums = [1, 7, 9, 7, 1]
  answer: 14

secret/both-ends-left:
  description: Neither end is in the best choice.
  hint: At each house, compare taking it with leaving it.
  input: nums = [1, 9, 2, 3, 9, 1]
  answer: 18

secret/all-full:
  description: The most houses, each with the most coins.
  hint: There are too many choices to try. How often do you work out the same part of the row?
  make: ([MOST_COINS] * MOST_HOUSES,)
  answer: 20000

secret/all-empty:
  description: The most houses, all empty.
  hint: If you store results, can you tell a stored 0 from one that is not yet known?
  make: ([0] * MOST_HOUSES,)
  answer: 0

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [2]
  answer: 2

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [1, 1]
  answer: 1

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [1, 1, 2, 2]
  answer: 3

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [0, 0, 62, 7, 1, 0, 0, 0]
  answer: 63

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0]
  answer: 1

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0]
  answer: 2

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 55, 1]
  answer: 55

secret/hardened/008:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 56, 22, 24, 25, 26, 26, 27, 27, 28, 28, 29, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 2, 2, 2, 2, 2, 26, 27, 27, 28, 28, 29, 43, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54]
  answer: 838
