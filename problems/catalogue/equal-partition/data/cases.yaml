sample/1:
  description: One walker takes 8, and the other takes 3, 4 and 1.
  input: nums = [3, 8, 4, 1]
  answer: true

sample/2:
  description: Each would need 7, which no choice of these items weighs.
  input: nums = [2, 4, 8]
  answer: false

secret/one-item:
  description: The smallest input.
  hint: Every item must be carried, and none can be cut.
  input: nums = [1]
  answer: false

secret/one-even-item:
  description: One item of an even weight.
  hint: An even total is needed, but is it enough?
  input: nums = [100]
  answer: false

secret/two-equal-items:
  description: The smallest input that can be shared.
  hint: Items of the same weight are still separate items.
  input: nums = [1, 1]
  answer: true

secret/odd-total:
  description: An odd total, whose half can be reached if it is rounded down.
  hint: What is half of an odd total?
  input: nums = [2, 3, 4]
  answer: false

secret/needs-an-item-twice:
  description: Half the total could be reached only by using an item again.
  hint: Can your code put the same item into a rucksack twice?
  input: nums = [3, 9]
  answer: false

secret/lighter-side-misleads:
  description: The two heaviest items belong together.
  hint: Keeping the rucksacks level as you go may not leave them level at the end.
  input: nums = [5, 3, 4, 5, 3]
  answer: true

secret/heaviest-that-fits-misleads:
  description: Filling one rucksack with the heaviest items that fit falls short.
  hint: An item that fits may still be the wrong one to take.
  input: nums = [4, 8, 5, 6, 4, 5]
  answer: true

secret/not-a-cut:
  description: Neither the given order nor the sorted order can be cut into equal halves.
  hint: A rucksack may take any of the items, not just neighbours.
  input: nums = [1, 2, 10, 11]
  answer: true

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [24, 32, 10, 14, 2, 12, 22, 6]
  answer: false

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [28, 27, 21, 28, 27, 35, 36, 24, 37, 38, 29, 28]
  answer: true

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [26, 31, 33, 41, 27, 38, 38, 27, 41, 39, 32, 30, 35, 42]
  answer: true

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [51, 46, 30, 29, 50, 27, 45, 49, 55, 38, 47, 27, 55, 51, 30, 55, 33, 51, 38, 47, 43, 54, 49, 41, 47, 29, 40, 47]
  answer: true

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [51, 46, 30, 79, 74, 58, 57, 78, 55, 73, 77, 83, 66, 75, 55, 83, 79, 58, 83, 61, 79, 66, 75, 71, 82, 77, 69, 75, 57, 68, 75, 29, 50, 27, 45, 49, 55, 38, 47, 27, 55, 51, 30, 55, 33, 51, 38, 47, 43, 54, 49, 41, 47, 29, 40, 47]
  answer: true

secret/many-totals:
  description: The most items, with an even total but no fair share.
  hint: Many choices of items weigh the same. How many different weights can there be?
  make: (no_split(rng, MOST_ITEMS, HEAVIEST),)
  answer: false

secret/near-miss:
  description: The most items, nearly all the heaviest, which miss a fair share by 1.
  hint: There are too many choices to try. Remember those that fail, too.
  make: ([HEAVIEST] * 99 + [99, 97] + [HEAVIEST] * 99,)
  answer: false

secret/largest-total:
  description: The most items, all of the greatest weight.
  hint: Is there room in your table for half of the largest total?
  make: ([HEAVIEST] * MOST_ITEMS,)
  answer: true

secret/needs-many-items:
  description: The most items, of which the only heavy one comes last.
  hint: The rucksacks may hold very different numbers of items.
  make: ([1] * 199 + [99],)
  answer: true
