sample/1:
  description: From the largest down, the numbers are 40, 26, 15, 8, 7 and -3.
  input: nums = [15, -3, 40, 8, 26, 7], k = 3
  answer: 15

sample/2:
  description: The three copies of 12 take places 1 to 3.
  input: nums = [12, 5, 12, 9, 12], k = 4
  answer: 9

secret/one-number:
  description: The smallest input.
  hint: Places count from 1.
  input: nums = [-4], k = 1
  answer: -4

secret/first-place:
  description: The largest number is wanted, and it comes last.
  hint: Place 1 holds the largest number, not the smallest.
  input: nums = [3, 8, 1, 9], k = 1
  answer: 9

secret/last-place:
  description: The smallest number is wanted.
  hint: "`k` may be the length of the list."
  input: nums = [6, 2, 7, 4], k = 4
  answer: 2

secret/within-a-tie:
  description: The wanted place lies among equal numbers.
  hint: Each copy of a number takes a place of its own.
  input: nums = [5, 8, 8, 1, 8, 3], k = 2
  answer: 8

secret/all-equal:
  description: There are fewer different numbers than `k`.
  hint: Each copy of a number takes a place of its own.
  input: nums = [7, 7, 7], k = 3
  answer: 7

secret/all-negative:
  description: Every number is below 0.
  hint: Does your code assume anywhere that the numbers are positive?
  input: nums = [-9, -2, -30, -5], k = 2
  answer: -5

secret/digits-differ:
  description: The numbers have different lengths, so their order as text is not their order.
  hint: Are your numbers compared as numbers, or as text?
  input: nums = [100, 9, 20, 1000, 3], k = 2
  answer: 100

secret/smallest-value:
  description: The answer is the smallest value allowed.
  hint: Numbers go down to and include -10,000.
  input: nums = [10000, -10000, 0], k = 3
  answer: -10000

secret/largest-value:
  description: The answer is the largest value allowed.
  hint: Numbers go up to and include 10,000.
  input: nums = [10000, -10000, 10000], k = 2
  answer: 10000

secret/many-equal:
  description: The most numbers, nearly all of them equal.
  hint: If you split the list around a pivot, where do the numbers that equal it go?
  make: ([2, 0, *[1] * (MOST_NUMBERS - 4), 3, -1], MOST_NUMBERS // 2)

secret/many-rising:
  description: The most numbers, in rising order, with the middle one wanted.
  hint: A pivot from one end of a sorted list splits off almost nothing.
  make: ([index // 5 - LARGEST for index in range(MOST_NUMBERS)], MOST_NUMBERS // 2)

secret/many-and-last-place:
  description: The most numbers, shuffled, with the smallest wanted.
  hint: "`k` can be 100,000, which is too many passes over the list."
  make: (rng.sample([-1, *rng.choices(range(100), k=MOST_NUMBERS - 1)], MOST_NUMBERS), MOST_NUMBERS)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [1]
    k = 1
  answer: 1

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [2, -8, 0, -1, -2, -3, 0, -5]
    k = 2
  answer: 0

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [23, 16, 14, 6, 5, -2, -2, -4, -9, -20, -21]
    k = 6
  answer: -2

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [26, -17, -4, 3, 4, -28, 1, -2, -6636, -6633, -6645, -5, -28, 25, 24, 1, 0]
    k = 15
  answer: -6633

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]
    k = 42
  answer: 3

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [28, 30, 28, -7, 59, -54, -9, 13, 43, -56, 26, -19, -7, -9, -22, 25, -44, 31, -20, -55, -60, -44, 4, 11, -33, 18, 54, 36, -35, -11, -12, -17, 21, -40, -4, -27, -55, -47, 56, -30, 58, 40, -38, 26, -46, -52, -11, -41]
    k = 15
  answer: 21

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [-158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158, -158]
    k = 2
  answer: -158

secret/hardened/008:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [10000, 10000, 10000, 13, 10000, 7, -2, 10000, 1, 10000, 21, 18, 16, 24, 10, 10000, 4, 10000, 2, 7, 10000, 10000, 10000, 10000, 10000, 10000, 10000, 10000, 24, 52, 51, 50, 57, 56, 55, 54, 53, 52, 51, 50, 49, 48, 47, 46, 45, 44, 43, 42, 41, 40, 39, 38, 37, 36, 35, 34, 33, 32, 31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19, 18, 1, 0, 3, 2, 1, 0, 3, 2, 1, 0, 3, 2, 1, 0, 3, 2, 1, 0]
    k = 1
  answer: 10000
