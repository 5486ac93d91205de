sample/1:
  description: The best subarray is [6, -2, 5]. The small loss inside it is worth taking.
  input: nums = [3, -7, 6, -2, 5, -8, 4]
  answer: 9

sample/2:
  description: A subarray cannot be empty, so the best is the smallest loss alone.
  input: nums = [-6, -3, -9]
  answer: -3

secret/lowest-alone:
  description: One number, the lowest allowed.
  hint: You must take at least one entry, however bad it is.
  input: nums = [-10000]
  answer: -10000

secret/one-gain:
  description: One positive number.
  hint: Is the first entry counted exactly once?
  input: nums = [7]
  answer: 7

secret/zero-among-losses:
  description: The best entry is 0.
  hint: A sum of 0 can be the best there is.
  input: nums = [-4, 0, -2]
  answer: 0

secret/best-at-the-start:
  description: The best subarray is the first entry.
  hint: The best subarray may end long before the list does.
  input: nums = [8, -9, 2, 3, -6]
  answer: 8

secret/best-at-the-end:
  description: The best subarray ends with the list.
  hint: Do you still compare the sum that is open when the list ends?
  input: nums = [2, -5, 4, -1, 6]
  answer: 9

secret/whole-list:
  description: Every loss is worth crossing.
  hint: A loss need not end a subarray.
  input: nums = [5, -4, 5, -4, 5]
  answer: 7

secret/deep-fall:
  description: The running total is lowest after it is highest.
  hint: A subarray must start before it ends.
  input: nums = [1, 2, -20, 4]
  answer: 4

secret/rising-losses:
  description: Only losses, with the smallest last.
  hint: When every entry is negative, so is the answer.
  input: nums = [-10000, -10000, -9999]
  answer: -9999

secret/largest-sum:
  description: The most numbers, each the largest allowed.
  hint: There are about five billion subarrays. Find the best without visiting each.
  make: ([LARGEST] * MOST_NUMBERS,)
  answer: 1000000000

secret/long-wander:
  description: The most numbers, with gains and losses evenly mixed.
  hint: Can one pass over the list be enough?
  make: (rng.choices(range(-9, 10), k=MOST_NUMBERS),)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [3]
  answer: 3

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [-1]
  answer: -1

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [-419]
  answer: -419

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [298, 1020]
  answer: 1318

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [-7, -6, -1, 0, 4, 4]
  answer: 8

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [-9, -10, -11, -11, -11, -13, -16, -16, -16]
  answer: -9

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]
  answer: 144

secret/hardened/008:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [-6180, -6594, -5411, -7855, -9984, -3170, -5751, -4367, -9815, -1481, -1420, -4316, -7921, -1310, -621, -2218, -5050, -9304, -9146, -7277, -8719, -980, -2277]
  answer: -621
