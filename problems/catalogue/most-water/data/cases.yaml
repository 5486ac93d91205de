sample/1:
  description: The walls of heights 9 and 6 are 4 apart, so they hold 4 × 6.
  input: height = [3, 9, 4, 7, 2, 6, 1]
  answer: 24

sample/2:
  description: The outer walls hold 4 × 4. The two tallest are so close that they hold only 10.
  input: height = [4, 10, 10, 1, 5]
  answer: 16

secret/two-walls:
  description: The smallest input.
  hint: How far apart are two neighbours, and which of them sets the level?
  input: height = [7, 3]
  answer: 3

secret/no-water:
  description: Only one wall has any height.
  hint: It takes two walls to hold water.
  input: height = [0, 8, 0]
  answer: 0

secret/all-equal:
  description: Every wall has the same height.
  hint: Does your search move on when the two walls are equally tall?
  input: height = [5, 5, 5, 5, 5]
  answer: 20

secret/tall-neighbours:
  description: The best two walls stand side by side.
  hint: The narrowest gap may be the best one. Do you stop before you reach it?
  input: height = [1, 2, 30, 31, 2, 1]
  answer: 30

secret/rising:
  description: Each wall is taller than the last.
  hint: The best pair need not be the widest, nor the tallest.
  input: height = [1, 2, 3, 4, 5, 6, 7]
  answer: 12

secret/falling:
  description: Each wall is shorter than the last.
  hint: The wall on the right may be the one that holds you back.
  input: height = [12, 10, 8, 6, 4, 2]
  answer: 18

secret/worse-before-better:
  description: The area shrinks for several steps inwards, and then grows.
  hint: A step that makes the area smaller may still lead to the best pair.
  input: height = [3, 1, 1, 20, 1, 20, 1, 1, 3]
  answer: 40

secret/tempting-neighbour:
  description: One end belongs to the best pair, though a taller wall stands next to it.
  hint: Give up a wall only when you are sure that it can do no better.
  input: height = [8, 9, 1, 1, 8, 1, 2]
  answer: 32

secret/largest-area:
  description: The tallest walls, as far apart as they can be.
  hint: The area can be nearly a billion. There is no time to try every pair.
  make: ([TALLEST] + [0] * (MOST_WALLS - 2) + [TALLEST],)
  answer: 999990000

secret/long-hill:
  description: The most walls, rising to the middle and falling again.
  hint: There are five billion pairs. Can one comparison rule out many of them?
  make: (hill([index // 10 for index in range(MOST_WALLS)]),)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: height = [1, 2]
  answer: 1

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: height = [1, 2, 2]
  answer: 2

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: height = [9367, 2913]
  answer: 2913

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: height = [1, 2, 30, 31, 2, 30]
  answer: 90

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: height = [149, 171, 127, 95, 114, 178]
  answer: 745

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: height = [476, 475, 474, 473, 472, 471, 470, 0]
  answer: 2820

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: height = [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  answer: 202
