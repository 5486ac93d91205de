sample/1:
  description: Five numbers come before 12, so its position is 5.
  input: nums = [25, 31, 44, 50, 6, 12, 19], target = 12
  answer: 5

sample/2:
  description: 9 is not in the list.
  input: nums = [14, -3, 2, 8], target = 9
  answer: -1

secret/only-number:
  description: One number, which is the target.
  hint: A range of one number still has to be looked at.
  input: nums = [6], target = 6
  answer: 0

secret/only-number-missed:
  description: One number, which is not the target.
  hint: The last candidate need not be the target.
  input: nums = [6], target = -6
  answer: -1

secret/two-swapped:
  description: Two numbers, rotated, with the target second.
  hint: With two candidates, the middle is also one of the ends. Which half is in order then?
  input: nums = [8, 4], target = 4
  answer: 1

secret/not-rotated:
  description: No numbers were moved.
  hint: The list may have no drop in it at all.
  input: nums = [-5, 0, 7, 11, 16], target = 11
  answer: 3

secret/first:
  description: The target is the first number, at the end of a half that is in order.
  hint: Does your test of a half include the number at its end?
  input: nums = [20, 30, 40, 50, 10], target = 20
  answer: 0

secret/last:
  description: The target is the last number, at the end of a half that is in order.
  hint: Does your test of a half include the number at its end?
  input: nums = [50, 10, 20, 30, 40], target = 40
  answer: 4

secret/large-on-the-left:
  description: The target is above the middle number, but lies to its left.
  hint: A target above the middle is not always to the right of it.
  input: nums = [60, 70, 10, 20, 30, 40, 50], target = 70
  answer: 1

secret/small-on-the-right:
  description: The target is below the middle number, but lies to its right.
  hint: A target below the middle is not always to the left of it.
  input: nums = [30, 40, 50, 60, 70, 10, 20], target = 10
  answer: 5

secret/between-the-ends:
  description: The target is above the last number and below the first.
  hint: The target may belong to neither rising run.
  input: nums = [30, 40, 50, 5, 10], target = 20
  answer: -1

secret/extremes:
  description: The smallest and the largest values allowed, at the drop.
  hint: The target may be the last number before the drop.
  input: nums = [0, 1, 2, 10000, -10000], target = 10000
  answer: 3

secret/smallest-of-many:
  description: The most numbers, with the smallest value allowed as the target, at the very end.
  hint: The second rising run may be a single number.
  make: (rotated(range(-LARGEST, LARGEST, 4), 1), -LARGEST)

secret/gap-among-many:
  description: The most numbers, all even, and an odd target.
  hint: Your search must end when the target falls between two neighbours.
  make: (rotated(range(-LARGEST, LARGEST, 4), 3210), 777)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [-49]
    target = 1
  answer: -1

secret/hardened/002:
  description: 'Kills the mutant at line 12: `middle` becomes `middle + 1`.'
  input: |
    nums = [1, -2, 0]
    target = 0
  answer: 2

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [8, -13, -11, -10, -5]
    target = -13
  answer: 1

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [-6, -4, -1, 2, 6, 15, 17, 22, -25, -24, -10]
    target = 6
  answer: 4

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [11, 12, 14, 16, 20, 28, -29, -16, -14, -8, -3, 4, 5, 8]
    target = 16
  answer: 3

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [20, 29, 33, 34, -32, -25, -20, -18, -16, 0, 1, 3, 9, 11, 12, 15, 19]
    target = -32
  answer: 4

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [-18, -15, -10, 1, 2, 18, 24, 28, 32, 39, 40, 49, 51, -50, -46, -45, -44, -42, -36, -30, -26, -23, -22, -20]
    target = -30
  answer: 19

secret/hardened/008:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [-182, -176, -161, -152, -149, -143, -140, -137, -126, -124, -117, -115, -105, -98, -94, -91, -87, -85, -83, -79, -73, -59, -40, -37, -36, -28, -19, -17, -7, -5, 0, 3, 8, 11, 28, 31, 32, 34, 38, 39, 44, 47, 49, 51, 56, 57, 58, 60, 61, 62, 70, 81, 88, 91, 95, 97, 101, 108, 111, 113, 114, 116, 118, 120, 123, 124, 127, 131, 134, 136, 142, 144, 148, 149, 154, 155, 157, 166, 167, 169, 177, 183, 186, 187, 189, 197, 201, 203, 204, 207, 208, 216, 217, 220, 225, 229, 232, 234, 235, 243, 252, 256, 257, 261, -262, -254, -249, -248, -242, -236, -232, -231, -229, -226, -225, -224, -222, -210, -208, -205, -204, -203, -202, -198, -196, -195, -194, -193, -185, -184]
    target = 8
  answer: 32
