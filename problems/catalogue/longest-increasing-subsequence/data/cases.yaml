sample/1:
  description: One longest choice is 2, 3, 6, 7.
  input: nums = [5, 2, 8, 3, 6, 4, 7]
  answer: 4

sample/2:
  description: Equal values do not increase, so only one 4 and one 6 can be kept.
  input: nums = [4, 4, 6, 6]
  answer: 2

secret/one-value:
  description: The smallest input.
  hint: A single value is an increasing subsequence.
  input: nums = [-10000]
  answer: 1

secret/all-equal:
  description: One value, repeated.
  hint: Each value must be greater than the one before, not just as great.
  input: nums = [0, 0, 0, 0, 0]
  answer: 1

secret/falling:
  description: Every value is smaller than the one before.
  hint: The values must stay in their order.
  input: nums = [9, 6, 2, -3]
  answer: 1

secret/ends-early:
  description: The longest choice ends before the last value.
  hint: The best subsequence need not end at the last value.
  input: nums = [2, 5, 8, 1]
  answer: 3

secret/starts-late:
  description: The longest choice leaves out the first values.
  hint: The best subsequence need not start at the first value.
  input: nums = [8, 9, 1, 2, 3]
  answer: 3

secret/tempting-jump:
  description: The next greater value is a bad one to keep.
  hint: Keeping a large value may shut out several smaller ones.
  input: nums = [1, 20, 2, 30, 3, 4]
  answer: 4

secret/extremes:
  description: Both limits of value, and negative values between.
  hint: Values can be negative. What do you compare the first one with?
  input: nums = [-10000, -1, -7, -2, 0, 10000]
  answer: 5

secret/repeat-inside:
  description: A value comes again after greater ones.
  hint: What should a value do if it equals one that you have already kept?
  input: nums = [3, 5, 7, 3, 5, 6, 7]
  answer: 4

secret/longest-answer:
  description: The most values, all rising.
  hint: There are too many subsequences to try. How often do you solve the same smaller question?
  make: (list(range(-LARGEST, LARGEST, 8)),)
  answer: 2500

secret/largest-random:
  description: The most values, in no order.
  hint: For each position, one number is enough to describe the subsequences that end there.
  make: ([rng.randint(-LARGEST, LARGEST) for _ in range(MOST_VALUES)],)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [-3, -3, -3]
  answer: 1

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [9456, 9456, 9456, 9456, 9456, 9456, 9456, 9456, 9456, 9456]
  answer: 1

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [-78, 106, -4359, -4201, -4315, -4332, -4357, -4338, -78, -4406, -4306]
  answer: 4

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [-215, -263, 0, -263, 59, 6, 59, 1, 1, 24, 6, 1, 6, 1, -263, 24, -263, 30, -263, 0, 1, -263, 6, -263, 6, 219, 59, -263, 6, 1, 0, 6, -215, 6, 0]
  answer: 7

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  answer: 1

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 81, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414]
  answer: 2

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [96, 38, -139, 180, -243, 94, -63, -234, -146, 260, 195, 213, -86, 247, 109, 80, -125, 152, -38, -247, -263, 163, -156, 236, 263, -68, -48, 19, -153, 98, -78, -243, 20, -146, 131, -86, -109, -125, -191, -263, -26, 263, -189, -153, 212, 20, -47, -109, -253, -26, -65, 212, 4, -253, 3, 4, 188, 188, -207, 190, 190, 111, 201, 15, 111, -205, -51]
  answer: 13

secret/hardened/008:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 414, 81, 81]
  answer: 1
