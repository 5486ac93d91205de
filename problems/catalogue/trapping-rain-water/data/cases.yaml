sample/1:
  description: The row in the picture. Three columns lie under 2, 1 and 3 units of water.
  input: height = [1, 4, 1, 2, 0, 3, 2]
  answer: 6

sample/2:
  description: There is no hollow, so all the rain runs off.
  input: height = [1, 3, 6, 2]
  answer: 0

sample/3:
  description: Two pools, at different levels, hold 2 and 4.
  input: height = [2, 0, 7, 1, 5]
  answer: 6

secret/one-column:
  description: The smallest input.
  hint: A column may have no neighbours at all.
  input: height = [6]
  answer: 0

secret/two-columns:
  description: Both columns are at an end.
  hint: There is no room for water between neighbours.
  input: height = [5, 9]
  answer: 0

secret/no-stone:
  description: Every column has height 0.
  hint: There may be no tallest column to speak of.
  input: height = [0, 0, 0, 0]
  answer: 0

secret/equal-rims:
  description: Several columns share the greatest height.
  hint: When two rims are equally tall, count the pool between them once.
  input: height = [4, 1, 4, 4, 0, 0, 4]
  answer: 11

secret/drowned-peaks:
  description: Small peaks lie below the surface of one pool.
  hint: The nearest peak is not always the one that holds the water in.
  input: height = [8, 1, 3, 1, 4, 2, 7]
  answer: 24

secret/terraces-down:
  description: Each pool is lower than the one before.
  hint: A pool's right rim may be shorter than its left one.
  input: height = [9, 2, 7, 1, 4, 0, 2]
  answer: 10

secret/terraces-up:
  description: Each pool is higher than the one before.
  hint: A pool's left rim may be shorter than its right one.
  input: height = [3, 0, 5, 1, 6, 2, 9]
  answer: 11

secret/open-ends:
  description: Low ground lies outside the only pool.
  hint: Nothing holds water in at the ends of the row.
  input: height = [0, 0, 3, 2, 3, 1, 0]
  answer: 1

secret/largest-pool:
  description: The widest and deepest pool.
  hint: This is two billion squares. There is no time to count them one by one, or level by level.
  make: ([TALLEST] + [0] * (MOST_COLUMNS - 2) + [TALLEST],)
  answer: 1999800000

secret/long-slope:
  description: The most columns, each shorter than the last.
  hint: Do you search the rest of the row afresh for each column?
  make: ([TALLEST - 5 * index for index in range(MOST_COLUMNS)],)
  answer: 0

secret/tall-plateau:
  description: The stone alone has an area of nearly two billion, and holds one square of water.
  hint: If you add up areas and subtract, can a sum on the way overflow?
  make: ([TALLEST] * (MOST_COLUMNS - 2) + [TALLEST - 1, TALLEST],)
  answer: 1

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: height = [1509]
  answer: 0

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: height = [7, 8, 9, 10, 30845, 3, 4802, 9, 10, 11, 30846, 4, 10, 9]
  answer: 149396

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: height = [0, 3, 2, 4, 4, 99486, 9734, 4, 99486, 0, 1, 3, 3, 3, 3, 3, 4, 0, 3, 2, 4, 3, 0, 1, 2, 4, 3, 3, 0, 4, 4, 1, 1, 3]
  answer: 189274

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: height = [0, 4, 2, 4, 4, 1, 3, 4, 1, 0, 1, 3, 3, 3, 3, 3, 4, 0, 3, 2, 4, 3, 0, 1, 2, 4, 3, 3, 0, 4, 4, 1, 4, 1, 3, 4, 1, 0, 1, 3, 3, 3, 3, 3, 4, 0, 3, 2, 4, 3, 0, 1, 2, 1, 3]
  answer: 81

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: height = [5, 5, 5, 5, 6, 5, 6, 6, 5, 4, 5, 5, 5, 6, 6, 6, 6, 4, 4, 4, 5, 5, 5, 4, 4, 5, 4, 4, 6, 5, 5, 5, 5, 5, 6, 6, 4, 6, 5, 4, 4, 4, 5, 6, 6, 6, 6, 5, 5, 6, 5, 5, 6, 4, 5, 5, 5, 6, 4, 5, 5, 4, 6, 5, 5, 6, 6, 6]
  answer: 57

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: height = [36, 5, 9, 2, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 9, 8, 9, 9, 1, 9, 9, 5, 5, 5, 5, 5, 67, 67, 5, 5, 5, 5, 5, 5, 67, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 67, 5, 5, 5, 5, 5, 5, 5, 5, 5]
  answer: 2003

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: height = [6, 5, 9, 2, 4, 5, 5, 0, 5, 4, 5, 5, 3, 4, 0, 9, 9, 5, 4, 2, 6, 2, 3, 9, 8, 9, 9, 1, 9, 9, 6, 7, 1, 2, 1, 5, 9, 7, 1, 2, 1, 0, 8, 4, 6, 8, 8, 8, 2, 6, 5, 9, 2, 4, 5, 5, 0, 5, 4, 5, 5, 3, 4, 0, 9, 9, 5, 4, 2, 6, 2, 3, 9, 8, 9, 9, 1, 9, 9, 6, 7, 1, 2, 1, 5, 9, 7, 1, 2, 1, 0, 8, 4, 6, 8, 8, 8, 2, 6, 5, 4, 4, 3, 5, 7, 2, 8, 8, 4, 0, 8, 9, 6, 6, 0, 2, 6, 5, 4, 4, 3, 5, 7, 2, 8, 8, 4, 0, 8, 9, 6, 6, 0, 8]
  answer: 532
