sample/1:
  description: The longest run is 20, 21, 22. The run 7, 8 is shorter.
  input: nums = [21, 8, 50, 22, 7, 20]
  answer: 3

sample/2:
  description: The run is -2, -1, 0, 1. The second -1 neither adds to it nor breaks it.
  input: nums = [1, -1, 5, -2, 0, -1]
  answer: 4

secret/empty:
  description: No cards.
  hint: What is the answer when there is nothing to start from?
  input: nums = []
  answer: 0

secret/one-card:
  description: One card.
  hint: A run can have a length of 1.
  input: nums = [-4]
  answer: 1

secret/all-equal:
  description: Every card has the same number.
  hint: Each number of a run is 1 more than the last, and never equal to it.
  input: nums = [6, 6, 6, 6]
  answer: 1

secret/gaps-of-two:
  description: Evenly spaced numbers, of which none are consecutive.
  hint: One missing number ends a run.
  input: nums = [3, 7, 5, 1]
  answer: 1

secret/longest-is-last:
  description: The longest run has the largest numbers.
  hint: Is a run still counted if no gap comes after it?
  input: nums = [1, 2, 6, 5, 4]
  answer: 3

secret/longest-is-first:
  description: The longest run has the smallest numbers, and its middle is repeated.
  hint: A repeat does not end a run, and a later run must not replace a longer one.
  input: nums = [9, 3, 2, 2, 1, 8, 2]
  answer: 3

secret/runs-join:
  description: Separate runs are joined by the last cards.
  hint: One number can join two runs. Both ends of the result then belong to a longer run.
  input: nums = [1, 2, 4, 5, 7, 3, 6, 3, 0]
  answer: 8

secret/digits-change:
  description: A run from one digit to two, which sorts differently as text.
  hint: Compare numbers as numbers. JavaScript's sort compares text unless you tell it otherwise.
  input: nums = [11, 8, 10, 9]
  answer: 4

secret/extreme-values:
  description: Runs at both ends of the range.
  hint: The values span two billion, which is too many to visit or to index an array.
  input: nums = [1000000000, -999999999, 999999998, -1000000000, 999999999]
  answer: 3

secret/one-long-run:
  description: The most cards, shuffled, and all in one run.
  hint: Counting up from every number walks the same run again and again.
  make: (shuffled(rng, [*range(-50_000, 50_000)]),)
  answer: 100000

secret/repeated-start:
  description: Half the cards are copies of the first number of a long run.
  hint: If the first number of a run has many copies, how often do you walk that run?
  make: ([0] * 50_000 + [*range(1, 50_001)],)
  answer: 50001

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [9]
  answer: 1

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [11, 8, 5, 2, -1, -4]
  answer: 1

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [910105514, 910105515, 910105516]
  answer: 3

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [4, 2, 0, 7, -7, 8, 10, -4, 3, 5, -6, 6, -8, -3, 1, -5, 12, 11]
  answer: 9

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [-124, -125, -126, -127, -128, -129, -130, -131, -132, -133, -134, -135, -136, -137, -138, -139, -140, -141, -142, -143, -144, -145, -146, -147, -148, -149, -150, -151, -152, -153, -154, -155, -156, -157, -158, -159, -160, -161, -162, -163]
  answer: 40

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [60, -13, 1, -2, 22, 37, 12, 5, 58, -18, -12, 53, 27, 6, 52, 56, 40, 35, -3, -7, 28, 36, 24, 44, 1000000000, 1000000000, 30, 13, 19, 45, -22, 3, -14, 49, -19, -5, 23, 8, 0, 57, -16, -11, -8, 11, 55, 41, 48, 18, 61, 47, 46, -17, 14, 21, -21, 33, -6, 54, 51, -9, 39, 7, 25, 26, 20, 16, 9, 34, 32, 31, -10, -1, 10, 38, 50, 2, 43, 59, -15, -4, -20, 29, 15, 42]
  answer: 44
