sample/1:
  description: The 3 and the 4 may each be used more than once. No combination has the 7.
  input: candidates = [4,9,3,7], target = 12
  answer: [[3,3,3,3], [3,9], [4,4,4]]

sample/2:
  description: 2 + 2 + 5 and 5 + 2 + 2 are the same combination.
  input: candidates = [5,2], target = 9
  answer: [[2,2,5]]

sample/3:
  description: Even values cannot add up to an odd one.
  input: candidates = [6,4], target = 11
  answer: []

secret/smallest-target:
  description: Every value is above the target.
  hint: With no combination, the answer is an empty list, not a list that holds one.
  input: candidates = [40,3], target = 1
  answer: []

secret/one-stamp:
  description: The only value is the target, and both are the largest allowed.
  hint: A value that equals what is left still fits.
  input: candidates = [40], target = 40
  answer: [[40]]

secret/longest-combination:
  description: The smallest value, twenty times.
  hint: There is no limit on how often a value is used.
  input: candidates = [2], target = 40
  answer: [[2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2]]

secret/too-large-first:
  description: A value that does not fit comes before those that do.
  hint: If one value is too large, must the later ones be too?
  input: candidates = [20,5,3], target = 8
  answer: [[3,5]]

secret/largest-misleads:
  description: Taking the largest value that fits leads nowhere.
  hint: A value that fits may still belong to no combination.
  input: candidates = [4,5,11], target = 13
  answer: [[4,4,5]]

secret/same-values-other-counts:
  description: Two combinations use the same values, in different numbers.
  hint: Combinations differ by how often each value is used, not only by which are.
  input: candidates = [3,2], target = 13
  answer: [[2,2,2,2,2,3], [2,2,3,3,3]]

secret/goes-on-after-a-match:
  description: The first value is the target, and other combinations follow.
  hint: When you have found one combination, are there others still to try?
  input: candidates = [10,6,4,5], target = 10
  answer: [[10], [4,6], [5,5]]

secret/most-candidates:
  description: The most values, from the largest down.
  hint: With 30 values, give up a choice as soon as its sum is too large.
  make: (list(range(40, 10, -1)), 40)

secret/only-dead-ends:
  description: Many even values, and an odd target.
  hint: There may be very many ways to get close, and none to arrive.
  make: (list(range(4, 41, 2)), 39)
  answer: []

secret/many-orders:
  description: Nearly the most combinations, which can be put in millions of orders.
  hint: Can you build each combination in only one order, so that no repeat is ever made?
  input: candidates = [4,2,5,3], target = 40

secret/hardened/001:
  description: The input with the least size that was found.
  input: |
    candidates = [4]
    target = 9
  answer: []

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    candidates = [5, 10, 2]
    target = 8
  answer: [[2,2,2,2]]

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    candidates = [11, 6, 12, 2, 4, 9, 3]
    target = 9
  answer: [[2,2,2,3],[2,3,4],[3,3,3],[3,6],[9]]

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    candidates = [22, 21, 23, 30, 18, 19]
    target = 40
  answer: [[18,22],[19,21]]

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    candidates = [32, 15, 5, 4, 2, 31, 33, 34]
    target = 39
  answer: [[2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,5],[2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,4,5],[2,2,2,2,2,2,2,2,2,2,2,2,2,4,4,5],[2,2,2,2,2,2,2,2,2,2,2,2,5,5,5],[2,2,2,2,2,2,2,2,2,2,2,2,15],[2,2,2,2,2,2,2,2,2,2,2,4,4,4,5],[2,2,2,2,2,2,2,2,2,2,4,5,5,5],[2,2,2,2,2,2,2,2,2,2,4,15],[2,2,2,2,2,2,2,2,2,4,4,4,4,5],[2,2,2,2,2,2,2,2,4,4,5,5,5],[2,2,2,2,2,2,2,2,4,4,15],[2,2,2,2,2,2,2,4,4,4,4,4,5],[2,2,2,2,2,2,2,5,5,5,5,5],[2,2,2,2,2,2,2,5,5,15],[2,2,2,2,2,2,4,4,4,5,5,5],[2,2,2,2,2,2,4,4,4,15],[2,2,2,2,2,4,4,4,4,4,4,5],[2,2,2,2,2,4,5,5,5,5,5],[2,2,2,2,2,4,5,5,15],[2,2,2,2,4,4,4,4,5,5,5],[2,2,2,2,4,4,4,4,15],[2,2,2,2,31],[2,2,2,4,4,4,4,4,4,4,5],[2,2,2,4,4,5,5,5,5,5],[2,2,2,4,4,5,5,15],[2,2,2,33],[2,2,4,4,4,4,4,5,5,5],[2,2,4,4,4,4,4,15],[2,2,4,31],[2,2,5,5,5,5,5,5,5],[2,2,5,5,5,5,15],[2,2,5,15,15],[2,4,4,4,4,4,4,4,4,5],[2,4,4,4,5,5,5,5,5],[2,4,4,4,5,5,15],[2,4,33],[2,5,32],[4,4,4,4,4,4,5,5,5],[4,4,4,4,4,4,15],[4,4,31],[4,5,5,5,5,5,5,5],[4,5,5,5,5,15],[4,5,15,15],[5,34]]

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    candidates = [7, 17, 12, 11, 16, 8, 3, 21, 5, 13, 9, 4, 6]
    target = 17
  answer: [[3,3,3,3,5],[3,3,3,4,4],[3,3,3,8],[3,3,4,7],[3,3,5,6],[3,3,11],[3,4,4,6],[3,4,5,5],[3,5,9],[3,6,8],[3,7,7],[4,4,4,5],[4,4,9],[4,5,8],[4,6,7],[4,13],[5,5,7],[5,6,6],[5,12],[6,11],[8,9],[17]]

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    candidates = [12, 7, 10, 8, 4, 5, 18, 9, 3, 11, 15, 13, 16, 17]
    target = 14
  answer: [[3,3,3,5],[3,3,4,4],[3,3,8],[3,4,7],[3,11],[4,5,5],[4,10],[5,9],[7,7]]

secret/hardened/008:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    candidates = [15, 17, 12, 7, 5, 6, 22, 4, 21, 3, 23, 2, 18, 13, 9, 16, 11]
    target = 19
  answer: [[2,2,2,2,2,2,2,2,3],[2,2,2,2,2,2,2,5],[2,2,2,2,2,2,3,4],[2,2,2,2,2,2,7],[2,2,2,2,2,3,3,3],[2,2,2,2,2,3,6],[2,2,2,2,2,4,5],[2,2,2,2,2,9],[2,2,2,2,3,3,5],[2,2,2,2,3,4,4],[2,2,2,2,4,7],[2,2,2,2,5,6],[2,2,2,2,11],[2,2,2,3,3,3,4],[2,2,2,3,3,7],[2,2,2,3,4,6],[2,2,2,3,5,5],[2,2,2,4,4,5],[2,2,2,4,9],[2,2,2,6,7],[2,2,2,13],[2,2,3,3,3,3,3],[2,2,3,3,3,6],[2,2,3,3,4,5],[2,2,3,3,9],[2,2,3,4,4,4],[2,2,3,5,7],[2,2,3,6,6],[2,2,3,12],[2,2,4,4,7],[2,2,4,5,6],[2,2,4,11],[2,2,5,5,5],[2,2,6,9],[2,2,15],[2,3,3,3,3,5],[2,3,3,3,4,4],[2,3,3,4,7],[2,3,3,5,6],[2,3,3,11],[2,3,4,4,6],[2,3,4,5,5],[2,3,5,9],[2,3,7,7],[2,4,4,4,5],[2,4,4,9],[2,4,6,7],[2,4,13],[2,5,5,7],[2,5,6,6],[2,5,12],[2,6,11],[2,17],[3,3,3,3,3,4],[3,3,3,3,7],[3,3,3,4,6],[3,3,3,5,5],[3,3,4,4,5],[3,3,4,9],[3,3,6,7],[3,3,13],[3,4,4,4,4],[3,4,5,7],[3,4,6,6],[3,4,12],[3,5,5,6],[3,5,11],[3,7,9],[3,16],[4,4,4,7],[4,4,5,6],[4,4,11],[4,5,5,5],[4,6,9],[4,15],[5,5,9],[5,7,7],[6,6,7],[6,13],[7,12]]
