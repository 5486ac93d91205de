sample/1:
  description: Lines 2 and 4 hold 3 and 10, which make 13.
  input: numbers = [-5, 3, 6, 10, 14], target = 13
  answer: [2, 4]

sample/2:
  description: The two readings may be equal, if they are on different lines.
  input: numbers = [1, 4, 4, 9], target = 8
  answer: [2, 3]

secret/two-readings:
  description: The smallest input.
  hint: Lines are numbered from 1, and the smaller number comes first.
  input: numbers = [5, 12], target = 17
  answer: [1, 2]

secret/pair-first:
  description: The pair is the first two lines, and both are 0.
  hint: Equal readings are on different lines, and you need both line numbers.
  input: numbers = [0, 0, 2, 7], target = 0
  answer: [1, 2]

secret/pair-last:
  description: The pair is the last two lines, after repeated readings.
  hint: A repeated reading still takes up a line.
  input: numbers = [1, 1, 1, 6, 8], target = 14
  answer: [4, 5]

secret/half-the-target:
  description: Half the target occurs once, between the pair.
  hint: Can your code use one line twice?
  input: numbers = [2, 5, 8], target = 10
  answer: [1, 3]

secret/above-the-target:
  description: One of the pair is larger than the target.
  hint: With negative readings about, none is too large to be of use.
  input: numbers = [-20, 1, 2, 25, 40], target = 5
  answer: [1, 4]

secret/all-negative:
  description: Every reading is above the target.
  hint: Two negative readings add up to less than either.
  input: numbers = [-9, -7, -4, -1], target = -11
  answer: [2, 3]

secret/both-ends-move:
  description: Readings must be given up at each end in turn.
  hint: One comparison rules out one reading, and not one at each end.
  input: numbers = [1, 3, 7, 12, 14, 20, 23, 30], target = 19
  answer: [3, 4]

secret/largest-target:
  description: The largest target, among the most extreme readings.
  hint: The last line can be one of the pair.
  input: numbers = [-1000, -1, 0, 999, 1000], target = 1000
  answer: [3, 5]

secret/smallest-target:
  description: The smallest target, among the most extreme readings.
  hint: The first line can be one of the pair.
  input: numbers = [-1000, -999, 0, 1, 1000], target = -1000
  answer: [1, 3]

secret/longest-pair-last:
  description: The most readings, with the pair at the very end.
  hint: There can be 450 million pairs. Use the order to rule out many at once.
  make: (sorted(rng.choices(range(-9, 100), k=MOST_NUMBERS - 2)) + [400, 500], 900)
  answer: [29999, 30000]

secret/longest-pair-in-the-middle:
  description: The most readings, with the pair between two long runs of equal ones.
  hint: Do not copy or search the rest of the list for each line.
  make: ([-1] * 14_999 + [2, 3] + [9] * 14_999, 5)
  answer: [15000, 15001]

secret/hardened/001:
  description: The input with the least size that was found.
  input: |
    numbers = [0, 0]
    target = 0
  answer: [1,2]
