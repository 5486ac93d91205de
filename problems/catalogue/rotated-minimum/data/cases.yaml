sample/1:
  description: The numbers 6, 12 and 19 were moved from the front to the back.
  input: nums = [25, 31, 44, 50, 6, 12, 19]
  answer: 6

sample/2:
  description: No numbers were moved.
  input: nums = [-7, -2, 4, 10]
  answer: -7

secret/one-number:
  description: The smallest input.
  hint: A single number has no neighbour to compare with.
  input: nums = [9]
  answer: 9

secret/two-in-order:
  description: Two numbers, not rotated.
  hint: The list may have no drop in it at all.
  input: nums = [4, 8]
  answer: 4

secret/two-swapped:
  description: Two numbers, rotated.
  hint: With two candidates, the middle is also one of the ends.
  input: nums = [8, 4]
  answer: 4

secret/in-the-middle:
  description: The smallest number is exactly in the middle.
  hint: When you keep the left half, could the middle itself be the answer?
  input: nums = [30, 40, 5, 10, 20]
  answer: 5

secret/largest-in-the-middle:
  description: The largest number is exactly in the middle.
  hint: A half that is in order may still begin with the answer.
  input: nums = [30, 40, 50, 10, 20]
  answer: 10

secret/second:
  description: Only the largest number comes before the smallest.
  hint: The drop may come straight after the first number.
  input: nums = [70, -3, 0, 14, 22, 35]
  answer: -3

secret/last:
  description: The smallest number is the last.
  hint: Can your search reach the last position?
  input: nums = [-8, -6, -5, -2, -1, -9]
  answer: -9

secret/extremes:
  description: The smallest and the largest values allowed.
  hint: Numbers may be negative, or 0.
  input: nums = [0, 5000, -5000]
  answer: -5000

secret/only-the-largest:
  description: The answer is the largest value allowed.
  hint: If you keep a best so far, what does it start as?
  input: nums = [5000]
  answer: 5000

secret/many-in-order:
  description: The most numbers, not rotated.
  hint: The list may have no drop in it at all.
  make: (list(range(1, MOST_NUMBERS + 1)),)

secret/many-with-a-late-drop:
  description: The most numbers, with the smallest near the end.
  hint: Each step must keep the half that holds the drop.
  make: (rotated(range(-LARGEST, LARGEST, 2), 3),)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [0]
  answer: 0

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [64]
  answer: 64

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [1611]
  answer: 1611

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [81, 82]
  answer: 81

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [4999, 201]
  answer: 201

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [0, 4, 6, 8, 10, -4]
  answer: -4

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [8, -55, -52, -38, -30, -17]
  answer: -55

secret/hardened/008:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [-50, -48, -43, -42, -41, -40, -38, -33, -23, -20, -19, -7, -6, -5, 4, 8, 10, 15, 26, 31, 32, 35, 36, 40, 42, 59, 65, 67, 71, 73, 77, 78, 87, 89, 93, 95, 481, -76, -74, -73, -70, -68, -65, -64, -62]
  answer: -76
