sample/1:
  description: Candidate 4 has three votes and 9 has two. The others have one each.
  input: nums = [9, 4, 12, 4, -3, 9, 4], k = 2
  answer: [4, 9]

sample/2:
  description: Candidates 5 and -1 tie, but there are seats for both.
  input: nums = [5, -1, 8, -1, 5], k = 2
  answer: [5, -1]

secret/one-vote:
  description: The smallest input.
  hint: Return the value, and not how often it occurs.
  input: nums = [0], k = 1
  answer: [0]

secret/all-equal:
  description: One value has every vote.
  hint: A count can be as large as the length of the list.
  input: nums = [-7, -7, -7, -7], k = 1
  answer: [-7]

secret/everyone-elected:
  description: All the values differ, and all are wanted.
  hint: Several values can share a count, and that count can be 1.
  input: nums = [3, -2, 8, 0], k = 4
  answer: [3, -2, 8, 0]

secret/k-is-not-a-count:
  description: Every value occurs more than k times.
  hint: The number k says how many values to return, and not how often each must occur.
  input: nums = [6, 2, 6, 2, 2], k = 1
  answer: [2]

secret/scattered-winner:
  description: The winner never occurs twice in a row, and is neither the largest nor the first.
  hint: Equal values need not be neighbours.
  input: nums = [8, 8, 8, 5, 1, 5, 1, 5, 9, 5], k = 1
  answer: [5]

secret/losers-tie:
  description: There is a tie among the winners, and another among the rest.
  hint: Values with equal counts must not replace one another.
  input: nums = [1, 2, 3, 4, 5, 3, 4, 5, 5], k = 3
  answer: [5, 3, 4]

secret/extreme-values:
  description: The largest and smallest values win.
  hint: A value can be negative. If it indexes an array, is there room for both ends?
  input: nums = [10000, -10000, -1, 10000, 1, -10000, 0], k = 2
  answer: [10000, -10000]

secret/two-digit-counts:
  description: The counts are 9, 10 and 100, which sort differently as text.
  hint: Compare counts as numbers. JavaScript's sort compares text unless you tell it otherwise.
  make: (shuffled(rng, [7] * 9 + [3] * 10 + [5] * 100), 2)
  answer: [5, 3]

secret/close-counts:
  description: The most votes, with two large counts that differ by one.
  hint: Counts can reach tens of thousands. Compare their values, in a type that is wide enough.
  make: ([1] * 30_000 + [2] * 35_000 + [3] * 34_999 + [4], 1)
  answer: [2]

secret/every-value:
  description: The most votes, with every value, and seats for all but five.
  hint: There can be 20,001 values. Do not go through the list again for each value or each seat.
  make: (shuffled(rng, ([*VALUES] * 5)[:MOST_NUMBERS]), len(VALUES) - 5)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [2]
    k = 1
  answer: [2]

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [-3, -2]
    k = 2
  answer: [-3,-2]

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [0, 0, 0, 0, 1]
    k = 2
  answer: [0,1]

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [-2, -2, 0, -1, 0, -2, -2, -2, 1, -2, -3, 0, -2, 1, -3]
    k = 4
  answer: [-2,0,1,-3]

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [3, -1, -1, -1, 3, 3, -1, -3, 3, -3, -2, -1, -3, 3, -2, -3, -3, -3, 3, 3, -1, -1, -1, 3, 3, -1, -3, 3, -3, -2, -1, -3, 3, -2, -3, -3, -3, 3]
    k = 3
  answer: [3,-3,-1]

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    nums = [-5, -5, 3, -1, 2, 5, -3, -3, 3, 4, -3, 1, -3, 5, 17, 8, 8, 21, 10, 18, 4, 20, 2, 5, -4, -5, 3, -4, 2, 3, -4, 1, -5, -4, -4, 4, 0, 3, 6, -2, -2, 4, 5, -2, 2, -2, 6, 18, 9, -6, -6, 2, -2, 1, 4, -4, -4, 2, 3, -4, 0, -4, 4, 16, 7, 7, 20, 9, 17, 3, 19, 1, 4, -5, -6, 2, -5, 1, 2, -5, 0, -6, -5, -5, 3, -1, 2, 5, -3, -3, 3, 4, -3, 1, -3, 5, 17, 8, 8, 21, 10, 18, -2, 20, 9, 5, 38, -5, 20, -4, 2, 3, -4, 1, -5, 5, 1, 2, 2, -3, 1, 5, 4, 0, 1, 1, -4, 0, 4, 9, 22, 11, 19, -1, 21, 10, 6, 39, -4, 21, -3, 3, 4, -3, 2, -4, 6, 2, 3, 3, -2, 2, 6, 5, 1, 2, 2, -3, 1, 5]
    k = 5
  answer: [2,-4,3,1,-3]
