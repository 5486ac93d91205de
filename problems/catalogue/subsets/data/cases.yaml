sample/1:
  description: There is one subset with no cards, three with one, three with two, and one with all.
  input: nums = [4,9,6]
  answer: [[], [4], [9], [6], [4,9], [4,6], [9,6], [4,9,6]]

sample/2:
  description: The card is either kept or laid down.
  input: nums = [-7]
  answer: [[], [-7]]

secret/two-numbers:
  description: Two numbers, the larger first.
  hint: The same numbers in another order are the same subset.
  input: nums = [8,3]
  answer: [[], [8], [3], [8,3]]

secret/with-zero:
  description: One of the numbers is 0.
  hint: A subset that holds 0 differs from the same subset without it.
  input: nums = [5,0]
  answer: [[], [5], [0], [5,0]]

secret/extremes:
  description: The smallest and the largest number.
  hint: A number may be negative, so it cannot serve as an index or as a bit's position.
  input: nums = [-10,10]
  answer: [[], [-10], [10], [-10,10]]

secret/equal-sums:
  description: Different subsets have the same sum.
  hint: Subsets differ by what they hold, even if they add up to the same.
  input: nums = [-1,1,0]
  answer: [[], [-1], [1], [0], [-1,1], [-1,0], [1,0], [-1,1,0]]

secret/digits-run-together:
  description: The numbers 1 and 0, side by side, read like 10.
  hint: If you turn subsets into text, can two different ones look the same?
  input: nums = [1,0,10]
  answer: [[], [1], [0], [10], [1,0], [1,10], [0,10], [1,0,10]]

secret/skips-several:
  description: Enough numbers for a subset to have more than one gap.
  hint: The numbers of a subset need not be neighbours in the list.
  input: nums = [2,4,6,8,10]

secret/most-numbers:
  description: The most numbers, in no order.
  hint: Ten numbers have 1,024 subsets. Do you make each just once?
  input: nums = [3,-10,7,0,-4,10,1,-1,6,-8]

secret/all-negative:
  description: The most numbers, all negative and falling.
  hint: Choose by position. The values need not be positive, or sorted.
  input: nums = [-1,-2,-3,-4,-5,-6,-7,-8,-9,-10]

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [5, 3, 2, -2]
  answer: [[5,3,2,-2],[5,3,2],[5,3,-2],[5,3],[5,2,-2],[5,2],[5,-2],[5],[3,2,-2],[3,2],[3,-2],[3],[2,-2],[2],[-2],[]]

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [-1, 0, 1, 2, 3, 4]
  answer: [[-1,0,1,2,3,4],[-1,0,1,2,3],[-1,0,1,2,4],[-1,0,1,2],[-1,0,1,3,4],[-1,0,1,3],[-1,0,1,4],[-1,0,1],[-1,0,2,3,4],[-1,0,2,3],[-1,0,2,4],[-1,0,2],[-1,0,3,4],[-1,0,3],[-1,0,4],[-1,0],[-1,1,2,3,4],[-1,1,2,3],[-1,1,2,4],[-1,1,2],[-1,1,3,4],[-1,1,3],[-1,1,4],[-1,1],[-1,2,3,4],[-1,2,3],[-1,2,4],[-1,2],[-1,3,4],[-1,3],[-1,4],[-1],[0,1,2,3,4],[0,1,2,3],[0,1,2,4],[0,1,2],[0,1,3,4],[0,1,3],[0,1,4],[0,1],[0,2,3,4],[0,2,3],[0,2,4],[0,2],[0,3,4],[0,3],[0,4],[0],[1,2,3,4],[1,2,3],[1,2,4],[1,2],[1,3,4],[1,3],[1,4],[1],[2,3,4],[2,3],[2,4],[2],[3,4],[3],[4],[]]

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [-3, 10, 9, 6, 5, 4, -2]
  answer: [[-3,10,9,6,5,4,-2],[-3,10,9,6,5,4],[-3,10,9,6,5,-2],[-3,10,9,6,5],[-3,10,9,6,4,-2],[-3,10,9,6,4],[-3,10,9,6,-2],[-3,10,9,6],[-3,10,9,5,4,-2],[-3,10,9,5,4],[-3,10,9,5,-2],[-3,10,9,5],[-3,10,9,4,-2],[-3,10,9,4],[-3,10,9,-2],[-3,10,9],[-3,10,6,5,4,-2],[-3,10,6,5,4],[-3,10,6,5,-2],[-3,10,6,5],[-3,10,6,4,-2],[-3,10,6,4],[-3,10,6,-2],[-3,10,6],[-3,10,5,4,-2],[-3,10,5,4],[-3,10,5,-2],[-3,10,5],[-3,10,4,-2],[-3,10,4],[-3,10,-2],[-3,10],[-3,9,6,5,4,-2],[-3,9,6,5,4],[-3,9,6,5,-2],[-3,9,6,5],[-3,9,6,4,-2],[-3,9,6,4],[-3,9,6,-2],[-3,9,6],[-3,9,5,4,-2],[-3,9,5,4],[-3,9,5,-2],[-3,9,5],[-3,9,4,-2],[-3,9,4],[-3,9,-2],[-3,9],[-3,6,5,4,-2],[-3,6,5,4],[-3,6,5,-2],[-3,6,5],[-3,6,4,-2],[-3,6,4],[-3,6,-2],[-3,6],[-3,5,4,-2],[-3,5,4],[-3,5,-2],[-3,5],[-3,4,-2],[-3,4],[-3,-2],[-3],[10,9,6,5,4,-2],[10,9,6,5,4],[10,9,6,5,-2],[10,9,6,5],[10,9,6,4,-2],[10,9,6,4],[10,9,6,-2],[10,9,6],[10,9,5,4,-2],[10,9,5,4],[10,9,5,-2],[10,9,5],[10,9,4,-2],[10,9,4],[10,9,-2],[10,9],[10,6,5,4,-2],[10,6,5,4],[10,6,5,-2],[10,6,5],[10,6,4,-2],[10,6,4],[10,6,-2],[10,6],[10,5,4,-2],[10,5,4],[10,5,-2],[10,5],[10,4,-2],[10,4],[10,-2],[10],[9,6,5,4,-2],[9,6,5,4],[9,6,5,-2],[9,6,5],[9,6,4,-2],[9,6,4],[9,6,-2],[9,6],[9,5,4,-2],[9,5,4],[9,5,-2],[9,5],[9,4,-2],[9,4],[9,-2],[9],[6,5,4,-2],[6,5,4],[6,5,-2],[6,5],[6,4,-2],[6,4],[6,-2],[6],[5,4,-2],[5,4],[5,-2],[5],[4,-2],[4],[-2],[]]
