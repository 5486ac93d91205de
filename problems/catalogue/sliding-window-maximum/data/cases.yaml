sample/1:
  description: The windows are [2, 9, 4], [9, 4, 3], [4, 3, 1] and [3, 1, 7].
  input: nums = [2, 9, 4, 3, 1, 7], k = 3
  answer: [9, 9, 4, 7]

sample/2:
  description: The largest number of a window may be negative.
  input: nums = [-4, -8, -2], k = 2
  answer: [-4, -2]

secret/one-number:
  description: The smallest input, with the smallest value.
  hint: There is always at least one window, and its largest number may be far below 0.
  input: nums = [-10000], k = 1
  answer: [-10000]

secret/windows-of-one:
  description: Each number is a window.
  hint: A number may leave the window straight after it enters.
  input: nums = [6, -2, 10000, 0], k = 1
  answer: [6, -2, 10000, 0]

secret/one-window:
  description: The window is the whole list.
  hint: The first window may also be the last.
  input: nums = [3, 8, 5, 1], k = 4
  answer: [8]

secret/falling:
  description: The largest number leaves at every step.
  hint: When the largest number leaves, do you know the next largest?
  input: nums = [9, 7, 5, 3, 1], k = 2
  answer: [9, 7, 5, 3]

secret/rising:
  description: Each new number is the largest.
  hint: The number that has just entered counts too.
  input: nums = [-2, 0, 2, 4, 6], k = 3
  answer: [2, 4, 6]

secret/repeated-largest:
  description: One copy of the largest number leaves while another stays.
  hint: When a number leaves, an equal one may still be in the window.
  input: nums = [5, 1, 5, 2, 0, 1], k = 3
  answer: [5, 5, 5, 2]

secret/beats-several:
  description: One new number is larger than several before it, but not the largest.
  hint: A new number can make more than one earlier number useless.
  input: nums = [9, 3, 2, 1, 8, 0, 0], k = 5
  answer: [9, 8, 8]

secret/several-stale:
  description: When the largest number leaves, the next largest have already left.
  hint: If you remove old numbers late, several may be waiting to go.
  input: nums = [7, 8, 9, 1, 2, 0, 1], k = 3
  answer: [9, 9, 9, 2, 2]

secret/mixed-digits:
  description: The order of the numbers differs from that of their text.
  hint: Are the numbers compared as numbers?
  input: nums = [9, 100, 20, -1, -30, -4], k = 3
  answer: [100, 100, 20, -1]

secret/long-fall:
  description: The most numbers, which never rise, with a window of half of them.
  hint: Searching the window whenever its largest number leaves is too slow if that keeps happening.
  make: ([LARGEST - index // 5 for index in range(MOST_NUMBERS)], MOST_NUMBERS // 2)

secret/all-equal:
  description: The most numbers, all equal, with a wide window.
  hint: Do equal numbers make you search the window again?
  make: ([0] * MOST_NUMBERS, 60_000)

secret/widest-window:
  description: The widest window, whose largest number comes first.
  hint: The window can hold 100,000 numbers.
  make: ([1] + [0] * (MOST_NUMBERS - 1), MOST_NUMBERS)
  answer: [1]

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [0]
    k = 1
  answer: [0]

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [-10000, -10000]
    k = 1
  answer: [-10000,-10000]

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [2, 2, 2, 1, 0, 0, -1, -1, -1, 0, -2, 0, -2, -3, -3, -3]
    k = 5
  answer: [2,2,2,1,0,0,0,0,0,0,0,0]

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
    k = 5
  answer: [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [-3, -3, -2, 0, -3, -2, -2, -3, 0, -3, -3, -2, -2, -2, -2, 0, 0, -3, -3, 0, -2, -2, -2, -2, 0, -2, -3, 0, -3, -2, -3, 0, -3, -3, 0, -3, -3, 0, -2, -1, -3, -2, -3, -2, 0, -1, 0, -1, 0, -1, -1, -1, -1, -2, 0, -2, -1, 0, 0, -2, -2, -3, -1, -2, -3, -2, -2, -3, -2, -2, 0, -2, -1, -1, -1, 0, -1, -1, -3, -2, -3, -3, -2, -2]
    k = 47
  answer: [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 81, 81, 81, 81, 81]
    k = 1
  answer: [80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,81,81,81,81,81]

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [2996, -3154, 7882, 4680, -3989, 7656, -7093, -9703, -782, 1149, -7841, -7161, -8809, -9621, 1633, -4485, -1219, -9854, 8142, 4575, 9666, -8928, -9405, 4873, -7676, -9052, -6925, -5459, 9070, 9441, 3865, -4322, 9421, 2721, 2997, -3153, 7883, 4681, -3988, 7657, -7092, -9702, -781, 1150, -7840, -7160, -8808, -9620, 1634, -4484, -1218, -9853, 8143, 4576, 9667, -8927, -9404, 4874, -7675, -9051, -6924, -5458, 9071, 9442, 3866, -4321, 9422, 2722, 2998, -3152, 7884, 4682, -3987, 7658, -7091, -9701, -780, 1151, -7839, -7159, -8807, -9619, 1635, -4483, -1217, -9852, 8144, 4577, 9668, -8926, -9403, 4875, -7674, -9050, -6923, -5457, 9072, 9443, 3867, -4320, 9423, 2664, 2940, -3210, 7826]
    k = 79
  answer: [9667,9667,9667,9667,9667,9667,9667,9667,9667,9667,9668,9668,9668,9668,9668,9668,9668,9668,9668,9668,9668,9668,9668,9668,9668,9668,9668]
