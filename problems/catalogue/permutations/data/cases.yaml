sample/1:
  description: Each of the three cards can go first, and the other two can follow in two ways.
  input: nums = [8, 2, 5]
  answer: [[8, 2, 5], [8, 5, 2], [2, 8, 5], [2, 5, 8], [5, 8, 2], [5, 2, 8]]

sample/2:
  description: The given order is one of the permutations.
  input: nums = [-4, 7]
  answer: [[-4, 7], [7, -4]]

secret/one-number:
  description: The fewest numbers.
  hint: Even the shortest row can be laid out in one way. The answer is a list of lists.
  input: nums = [9]
  answer: [[9]]

secret/only-zero:
  description: A single 0.
  hint: Does your code take some number to mean "nothing here"?
  input: nums = [0]
  answer: [[0]]

secret/likely-markers:
  description: The numbers that are often used to mark a place as taken.
  hint: Any number in the range may be on a card, so none can stand for "used".
  input: nums = [0, -1, 1]
  answer: [[0, -1, 1], [0, 1, -1], [-1, 0, 1], [-1, 1, 0], [1, 0, -1], [1, -1, 0]]

secret/extremes:
  description: The highest and the lowest number.
  hint: A number may be negative, so it makes a poor index or bit position.
  input: nums = [10, -10]
  answer: [[10, -10], [-10, 10]]

secret/same-digits:
  description: Different orders whose digits read the same when joined.
  hint: Keep each permutation as a list. Joined into text, two of them can look alike.
  input: nums = [1, 10, 0]
  answer: [[1, 10, 0], [1, 0, 10], [10, 1, 0], [10, 0, 1], [0, 1, 10], [0, 10, 1]]

secret/four-numbers:
  description: The first length at which rotations and reversals miss some orders.
  hint: Count your permutations. A list of n numbers has n! of them.
  input: nums = [3, 6, 4, 9]

secret/text-order:
  description: Numbers that sort differently as text.
  hint: If you sort first, are the numbers compared as numbers?
  input: nums = [10, -2, 9, -1, 2]

secret/most-rising:
  description: The most numbers, in rising order.
  hint: After trying a choice, put everything back as it was before you try the next.
  input: nums = [-10, -6, 0, 3, 7, 10]

secret/most-falling:
  description: The most numbers, in falling order.
  hint: The numbers need not be sorted when you get them.
  input: nums = [6, 5, 4, 3, 2, 1]

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [3]
  answer: [[3]]
