sample/1:
  description: The number 17 occurs twice.
  input: nums = [42, 17, 8, 17, 30]
  answer: true

sample/2:
  description: All four differ. A number and its negative are not the same.
  input: nums = [6, -6, 0, 15]
  answer: false

secret/one-number:
  description: The smallest input.
  hint: A number is not a repeat of itself.
  input: nums = [9]
  answer: false

secret/two-zeros:
  description: The shortest list with a repeat, which is of 0.
  hint: Does your code take a stored 0 to mean that nothing is stored?
  input: nums = [0, 0]
  answer: true

secret/both-ends:
  description: The equal numbers are first and last, and are the largest.
  hint: Equal numbers need not be neighbours.
  input: nums = [500, 3, -8, 21, 500]
  answer: true

secret/smallest-repeats:
  description: The repeated number is the smallest, and negative.
  hint: Is every number checked, including those at the ends after any sorting?
  input: nums = [4, -200, 7, -200, 1]
  answer: true

secret/three-copies:
  description: One number occurs three times, and none twice.
  hint: Any count above one is a repeat.
  input: nums = [2, 5, 2, 9, 2]
  answer: true

secret/cancelling:
  description: Different numbers whose exclusive or is 0.
  hint: One running total cannot remember which numbers went into it.
  input: nums = [3, 5, 6, 0]
  answer: false

secret/extremes-differ:
  description: The most extreme values, and their neighbours.
  hint: Values are too far apart to index an array, and too precise for a 32-bit float.
  input: nums = [1000000000, -1000000000, 999999999, -999999999]
  answer: false

secret/extremes-repeat:
  description: The largest value occurs twice.
  hint: Compare the numbers' values, and not the objects that hold them.
  input: nums = [1000000000, -1000000000, 1000000000]
  answer: true

secret/same-low-bits:
  description: Different numbers that agree in their lowest 20 bits.
  hint: Two numbers with the same hash or remainder may still differ.
  make: ([step * 2**20 for step in range(-50, 50)],)
  answer: false

secret/all-different:
  description: The most numbers, all different.
  hint: There can be five billion pairs. Tell whether a number is new without trying each.
  make: (different(rng, MOST_NUMBERS, MOST_NUMBERS // 2),)
  answer: false

secret/repeat-at-the-end:
  description: The most numbers, in order, with the only repeat at the very end.
  hint: The repeat may come last. Searching a list for a value looks at every entry before it.
  make: ([*range(MOST_NUMBERS - 1), MOST_NUMBERS - 2],)
  answer: true

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [4]
  answer: false

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  answer: true

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [-703718162, -290964418, 666261607]
  answer: false

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [-1, 3, -1, 21, -1, -9, -1, 499, -1, 19, -1, -11, -1, 497, -1, 17, -1, -13, -1, 495, -1, 15, -1, -15, -1]
  answer: true

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [119, 117, 115, 113, 111, 109, 107, 105, 103, 101, 99, 97, 95, 93, 91, 89, 87, 85, 83, 81, 79, 77, 75, 73, 71, 69, 67, 65, 63, 61, 59, 57, 55, 53, 51, 49, 47, 45, 43, 41, 39, 37, 35, 33, 31, 29, 27, 25, 23, 21]
  answer: false

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [-317765, -317765, -317765, -317765, -317765, -317765, -317765, -317765, -317765, -317765, -317765, -317765, -317765, -317765, -317765, -317765, -317765, -317765, -317765, -317765, -317765, -317765, -317765, -317765, -317765, -317765, -317765, 10226112, -317765, -317765, -317765, -317765, -317765, -317765, -317765, -317765, -317765, -317765, -317765]
  answer: true

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [58, 57, 56, 57, 56, 55, 54, 53, 52, 51, 50, 49, 10, 10, 10, 10, 10, 10, 10, 10, 40, 39, 38, 37, 36, 35, 34, 33, 32, 31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 54, 3, 52, 1, 50, -1, 48, -3, 46, -5, 44, -7, 42, -9, 40, 55, 54, 53, 52, 52, 50, 51, 48, 50, 46, 49, 44, 48, 42, 47, 40, 46, 38, 45, 36, 44, 34, 43, 32, 42, 30, 41, 28, 40, 26, 39, 24, 38, 22, 37, 20, 36, 18, 35, 16, 34, 14, 33, 12, 32, 10, 31, 8, 30, 6, 29, 4, 28, 2, 27, 0, 26, -2, 25, -4, 24, -6, 23, -8, 22]
  answer: true

secret/hardened/008:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122, 123, 124, 125, 126, 127, 128, 129, 130, 131, 132, 133, 134, 135, 136, 137]
  answer: false
