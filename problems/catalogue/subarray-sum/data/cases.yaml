sample/1:
  description: The stretches are [4, 1], [1, 6, -2] and [5].
  input: nums = [4, 1, 6, -2, 5], k = 5
  answer: 3

sample/2:
  description: The stretches are [3, -3], [-3, 3], [0] and [-3, 3, 0].
  input: nums = [3, -3, 3, 0], k = 0
  answer: 4

secret/one-day:
  description: One day, which is a match.
  hint: A stretch may start on the very first day.
  input: nums = [-8], k = -8
  answer: 1

secret/no-empty-stretch:
  description: One day, and a target of 0 that it misses.
  hint: A stretch has at least one day.
  input: nums = [7], k = 0
  answer: 0

secret/all-zeros:
  description: Every stretch is a match.
  hint: Several matching stretches can end on the same day, or start on it.
  input: nums = [0, 0, 0, 0], k = 0
  answer: 10

secret/zeros-around:
  description: A match can take in zeros on either side.
  hint: A stretch that matches may still match when it is made longer.
  input: nums = [0, 0, 6, 0], k = 6
  answer: 6

secret/overshoots:
  description: The sum passes the target and comes back.
  hint: A sum that is too large can still fall.
  input: nums = [2, 9, -8], k = 3
  answer: 1

secret/negative-target:
  description: A negative target, whose opposite also occurs.
  hint: Check which total you subtract from which.
  input: nums = [-2, -3, 5, -5], k = -5
  answer: 3

secret/not-in-a-row:
  description: Two numbers make the target, but are not neighbours.
  hint: A stretch cannot skip a day, and the days cannot be reordered.
  input: nums = [3, 10, 4], k = 7
  answer: 0

secret/most-stretches:
  description: The most days, all 0, which gives the largest answer.
  hint: There can be 200 million matches. Count many in one step.
  make: ([0] * MOST_NUMBERS, 0)
  answer: 200010000

secret/largest-target:
  description: The most days, with the largest changes and the largest target.
  hint: Totals can reach 20 million. Do not try every start for each end.
  make: ([LARGEST] * MOST_NUMBERS, LARGEST_SUM)
  answer: 10001

secret/smallest-target:
  description: The most days, with the smallest changes and the smallest target.
  hint: Totals can be far below 0, so they make poor array indices.
  make: ([-LARGEST] * MOST_NUMBERS, -LARGEST_SUM)
  answer: 10001

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [1, 1]
    k = 2
  answer: 1

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [-2, -2, -1, 0, -3, -1]
    k = -3
  answer: 4

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [4, 4, 4, 2, 1, 2, 2, 1, 5, 1, 3, 4, 4, 2, 2, 2, 1, 1, 3, 1, 2, 4]
    k = 24
  answer: 5

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [-543, 342, -561, -587, 232, 530, -979, 47, -955, 893, -422, -850, 315, -9, -744]
    k = -1801
  answer: 0

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [5, 2, 2, 5, 4, 3, 2, 4, 2, 2, 3, 2, 3, 5, 3, 3, 2, 2, 2, 2, 5, 1, 4, 5, 5, 4, 1, 2, 5, 5, 3, 5, 5, 1, 5, 2, 2, 5, 5, 1, 5, 3, 2, 4, 1, 4, 1, 5, 2, 3, 4, 2, 3, 5, 2, 1, 4, 4, 1]
    k = 25
  answer: 21

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [0, -1, -1, 0, 0, 1, -1, -1, 0, 1, -1, 1, 1, 1, -1, 1, 1, 1, 0, 0, -1, 0, -1, 0, 1, -1, 1, 0, 0, 1, 0, -1, 0, 0, 0, 1, 0, 1, 1, -1, -1, 1, 0, 1, -1, -1, 1, 0, 0, -1, 1, 1, 0, 0, 0, 0, 0, -1, 1, -1, -1, 1, 0, -1, 0, 0, 0, 1, 1, -1, -1, 1, -1, -1, 0, -1, 0]
    k = 0
  answer: 439

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [2, 1, 0, 2, 0, 1, 2, 2, 1, 0, 1, 2, 1, 1, 1, 1, 1, 0, 1, 1, 1, 0, 2, 2, 1, 0, 1, 0, 2, 2, 0, 1, 2, 0, 1, 2, 1, 0, 2, 0, 1, 0, 1, 2, 1, 1, 2, 0, 2, 1, 1, 0, 2, 2, 1, 0, 2, 2, 2, 1, 0, 0, 0, 0, 1, 2, 0, 0, 2, 1, 1, 0, 2, 2, 0, 2, 1, 2, 1, 1, 1, 1, 1, 0, 0, 2, 2, 2, 1, 1, 0, 1]
    k = 15
  answer: 64

secret/hardened/008:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [-740, 886, 733, -877, -671, 684, -651, 897, -589, -745, -316, 607, 536, 441, 539, 534, 295, -18, -152, 362, 689, -197, 893, -846, 64, -293, 534, -659, -698, -509, 532, 659, -613, 231, -634, 394, -109, 600, -651, -634, 109, -198, -237, -773, -312, 284, -764, 678, -653, 679, 577, -149, 150, 875, 185, 21, 752, 898, -326, -538, -930, -336, 154, -551, -413, -171, 636, 664, -152, -120, 96, -929, -647, -808, 83, -145, -995, -310, 431, -192, -937, 793, -16, -279, 626, -297, 208, -216, -494, -285, 737, 630, -603, -631, 114, -788, 176, 579, -483, -763, 387, -970, -624, 304, 22, -367, -308, -818, 33, -766, 871, -587, -467, 390, 236, -101, 338, -832, 11, 819, 966, -856, 513, 530, 659, 844, -261, 65, -597, -706]
    k = -8
  answer: 2
