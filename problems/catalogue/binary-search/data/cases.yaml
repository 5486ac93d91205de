sample/1:
  description: Four numbers come before 23, so its position is 4.
  input: nums = [-8, 2, 6, 15, 23, 31, 40], target = 23
  answer: 4

sample/2:
  description: 10 would lie between 7 and 14, but it is not in the list.
  input: nums = [4, 7, 14, 20], target = 10
  answer: -1

secret/only-number:
  description: One number, which is the target.
  hint: A range of one number still has to be looked at.
  input: nums = [6], target = 6
  answer: 0

secret/only-number-missed:
  description: One number, which is not the target.
  hint: The last candidate need not be the target.
  input: nums = [6], target = 2
  answer: -1

secret/first-of-two:
  description: The target is the first of two numbers.
  hint: Follow your loop by hand when just two candidates are left.
  input: nums = [-3, 8], target = -3
  answer: 0

secret/second-of-two:
  description: The target is the second of two numbers.
  hint: When two candidates are left, does every turn of your loop remove one?
  input: nums = [-3, 8], target = 8
  answer: 1

secret/below-all:
  description: The target is smaller than every number.
  hint: What happens when your search runs off the left end?
  input: nums = [3, 5, 11, 17, 18], target = -4
  answer: -1

secret/above-all:
  description: The target is greater than every number.
  hint: What happens when your search runs off the right end?
  input: nums = [3, 5, 11, 17, 18], target = 19
  answer: -1

secret/zero:
  description: The target is 0, among negative and positive numbers.
  hint: 0 is a number like any other.
  input: nums = [-20, -11, -2, 0, 9, 100], target = 0
  answer: 3

secret/smallest-value:
  description: The target is the smallest value allowed, beside the largest.
  hint: Can your search reach the first position?
  input: nums = [-9999, -1, 1, 9999], target = -9999
  answer: 0

secret/last-of-many:
  description: The most numbers, with the largest value allowed as the target.
  hint: Can your search reach the last position?
  make: (list(range(MOST_NUMBERS)), LARGEST)

secret/gap-among-many:
  description: The most numbers, all odd, and an even target.
  hint: Your search must end when the target falls between two neighbours.
  make: (list(range(-LARGEST, LARGEST + 1, 2)), 7770)

secret/above-many:
  description: The most numbers, all below the target.
  hint: The place where the target would belong may be past the end of the list.
  make: (list(range(-LARGEST, 1)), LARGEST)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [-4]
    target = -4
  answer: 0

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [-7, -5, -2, 1, 6, 10]
    target = 6
  answer: 4

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [-14, -13, -8, -3, 3, 9]
    target = 9
  answer: 5

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [-11, -8, -7, -1, 4, 5]
    target = -7
  answer: 2

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [-16, -13, -9, -3, 0, 8, 16]
    target = -3
  answer: 3

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [-16, -5, -4, 1, 10, 12, 16]
    target = 16
  answer: 6
