sample/1:
  description: There are two particles of charge 3, so a triple may use both. There is only one -2.
  input: nums = [3, -6, 4, -2, 3, 2]
  answer: [[-6, 2, 4], [-6, 3, 3]]

sample/2:
  description: The values -5, 1 and 4 can be picked in four ways, but are listed once.
  input: nums = [1, -5, 4, 1, -5]
  answer: [[-5, 1, 4]]

sample/3:
  description: No three add up to 0.
  input: nums = [7, -1, 2, -3]
  answer: []

secret/three-numbers:
  description: The shortest list, which is a triple.
  hint: Does your outer loop run when there are only three numbers?
  input: nums = [9, -2, -7]
  answer: [[-7, -2, 9]]

secret/many-zeros:
  description: Five zeros, which give one triple.
  hint: The smallest value of a triple need not be negative, and all three may be equal.
  input: nums = [0, 0, 0, 0, 0]
  answer: [[0, 0, 0]]

secret/two-zeros:
  description: One zero too few for a triple.
  hint: A value can be used only as often as it occurs.
  input: nums = [0, 5, 0]
  answer: []

secret/no-second-copy:
  description: Each possible triple needs a value twice that occurs once.
  hint: Can your code use one particle twice?
  input: nums = [-8, 4, -2, 1]
  answer: []

secret/smallest-twice:
  description: Both triples use their smallest value twice.
  hint: When you skip repeats, is a triple with two equal values still found?
  input: nums = [-3, 6, -1, -3, 2, -1]
  answer: [[-3, -3, 6], [-1, -1, 2]]

secret/same-smallest:
  description: Three triples share their smallest value.
  hint: One value can be in many triples. Keep looking after the first.
  input: nums = [4, 1, 6, -7, 3, 5, 2]
  answer: [[-7, 1, 6], [-7, 2, 5], [-7, 3, 4]]

secret/repeated-pairs:
  description: The two larger values of the triple are both repeated.
  hint: After you find a triple, can the very next pair have the same values?
  input: nums = [2, 7, 2, -9, 7, 7, 2]
  answer: [[-9, 2, 7]]

secret/digits-change:
  description: Values of one and two digits, which sort differently as text.
  hint: Compare numbers as numbers. JavaScript's sort compares text unless you tell it otherwise.
  input: nums = [10, -12, 2, 9, -11, 3, -1]
  answer: [[-12, 2, 10], [-12, 3, 9], [-11, 2, 9]]

secret/extreme-values:
  description: The largest and smallest values.
  hint: The value that completes a triple can lie outside the range of the input.
  input: nums = [100000, -100000, 0, 50000, 50000, -100000, 100000]
  answer: [[-100000, 0, 100000], [-100000, 50000, 50000]]

secret/most-zeros:
  description: The most numbers, all 0.
  hint: Billions of choices can give the same triple. Skip repeats before you collect them.
  make: ([0] * MOST_NUMBERS,)
  answer: [[0, 0, 0]]

secret/many-triples:
  description: The most numbers, all different, with about 17,000 triples.
  hint: Do not try every triple, or search your answer so far for each new one.
  make: (rng.sample(range(-LARGEST, LARGEST + 1), MOST_NUMBERS),)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [-1, -2, 3]
  answer: [[-2,-1,3]]

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [3, 1, -2, 2, 5, -1, -1, -4, -5, -2, 1, 0, -2, -4]
  answer: [[-5,0,5],[-5,2,3],[-4,-1,5],[-4,1,3],[-2,-1,3],[-2,0,2],[-2,1,1],[-1,-1,2],[-1,0,1]]

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [5, 2, -1, 3, -1, 2, 2, -1, 3, -1, 2, 2, -1, 3, -1, 2, 2, -1, 3, -1]
  answer: [[-1,-1,2]]

secret/hardened/004:
  description: 'Kills the mutant at line 12: `left < right` becomes `left != right`.'
  input: nums = [-7, -8, -9, -10, -11, -12, -13, -14, -15, -16, -17, -18, -19, -20, -21]
  answer: []

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [3, 2, 1, 0, -1, -2, -3, -4, -5, -6, 3, 2, 1, 0, -1, -2, -3, -4, -5, -6, -7, -8, -9, -10, -11, -7, -8, -9, -10, -11]
  answer: [[-6,3,3],[-5,2,3],[-4,1,3],[-4,2,2],[-3,0,3],[-3,1,2],[-2,-1,3],[-2,0,2],[-2,1,1],[-1,-1,2],[-1,0,1]]

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [-2, -1, -1, -2, 0, -1, 1, -1, 2, 2, 3, 3, 4, 2, 5, 3, 6, 2, 7, 2, 8, 59, 9, 171, 10, 283, 11, 395, 12, 507, 13, 619, 14, 731, 15, 16, 17, 18, 19, 20, 21, 1179, 19, 1291, 20, 1403, 21, 1515, 22, 1627, 23, 2, 24, 2, 25, -2, 26, -1, 27, -2]
  answer: [[-2,-2,4],[-2,-1,3],[-2,0,2],[-1,-1,2],[-1,0,1]]

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [11, -71, 11, -164, 11, -86, 0, 31, 11, -129, 0, 53, 11, 94, 11, 3, 11, -39, 11, -23, 11, 96, 11, 37, 0, -9, 11, -144, 0, -142, 11, 171, 11, 37, 11, -116, 11, -71, 11, -50, 11, -57, 11, -139, 0, 70, 11, 66, 11, -20, 11, -140, 11, 21, 11, 8, 11, 92, 0, -4, 0, 89, 11, -22, 11, -107, 11, 37, 0, 53, 11, -103, 0, -100, 0, 105, 0, -161, 11, 57, 11, 150, 11, -128, 11, 139, 0, -65]
  answer: [[-164,70,94],[-161,11,150],[-142,3,139],[-142,37,105],[-142,53,89],[-139,0,139],[-129,37,92],[-128,-22,150],[-116,-23,139],[-116,11,105],[-107,11,96],[-107,37,70],[-103,11,92],[-103,37,66],[-100,-71,171],[-100,-50,150],[-100,-39,139],[-100,8,92],[-100,11,89],[-71,-23,94],[-65,8,57],[-57,-39,96],[-57,-9,66],[-57,0,57],[-50,-39,89],[-50,-20,70],[-39,8,31],[-22,-9,31],[-22,11,11],[0,0,0]]

secret/hardened/008:
  description: Adds variety in size, in answer and in the mutants killed.
  input: nums = [-10, 6, -6, -6, -6, -9, 2, -11, 4, 1, -7, -10, -4, 8, 6, 3, -7, 4, 2, 2, 5, -1, 10, 6, 1, 4, 1, 8, -5, -3, -10, 4, 11, 1109, 9, 2, -9, -4, 11, 5, -8, -7, 11, 11, 5, 5, -9, -11, 11, -4, 0, -10, 7, -6, 1, 8, 2, -10, 2, 1, 2, 11, 5, -9, -9, 7, 0, 10, 4, -9, 7, -2, 5, -7, 1, 0, 11, 8, 8, -1, -3, 7, -11, -1, 8, -11, -7, -6, -3, 8, 6, 2, -5, 2, 8, 9, -6, -10, -5, 4, 2, 10, 9, -7, -6, 9, 6, 6, -6, -1, -1, 8, -4, -1, -5, -6, 2, -5, 7, 7, 6, 0, -7, 5, -2, 3, 6, -4, 4, -9, 6, 7, -7, -11, -6, 11, 6, -5, -8, 11, -11, 7, 10, -9, -6, 0, 10, 7, 0, 2, 2, 1, 6, 9, -6, -11, 2, 8, -6, 8, 6, 4, 10, -8, 8, 3, -9, 8, 3, -3, 7, -6, -7, -8, 3, 5, -7, 4, 0, -3, 2, -7, -3, 2, -10, 7, -1, -2, -3, 0, 4, 11, 2, 4, 2, 0, 3, -3, -1, -4, 10, 4, 2, -3, 9, -3, -3, 11, -1, -11, 9, -11, 7, 0]
  answer: [[-11,0,11],[-11,1,10],[-11,2,9],[-11,3,8],[-11,4,7],[-11,5,6],[-10,-1,11],[-10,0,10],[-10,1,9],[-10,2,8],[-10,3,7],[-10,4,6],[-10,5,5],[-9,-2,11],[-9,-1,10],[-9,0,9],[-9,1,8],[-9,2,7],[-9,3,6],[-9,4,5],[-8,-3,11],[-8,-2,10],[-8,-1,9],[-8,0,8],[-8,1,7],[-8,2,6],[-8,3,5],[-8,4,4],[-7,-4,11],[-7,-3,10],[-7,-2,9],[-7,-1,8],[-7,0,7],[-7,1,6],[-7,2,5],[-7,3,4],[-6,-5,11],[-6,-4,10],[-6,-3,9],[-6,-2,8],[-6,-1,7],[-6,0,6],[-6,1,5],[-6,2,4],[-6,3,3],[-5,-5,10],[-5,-4,9],[-5,-3,8],[-5,-2,7],[-5,-1,6],[-5,0,5],[-5,1,4],[-5,2,3],[-4,-4,8],[-4,-3,7],[-4,-2,6],[-4,-1,5],[-4,0,4],[-4,1,3],[-4,2,2],[-3,-3,6],[-3,-2,5],[-3,-1,4],[-3,0,3],[-3,1,2],[-2,-2,4],[-2,-1,3],[-2,0,2],[-2,1,1],[-1,-1,2],[-1,0,1],[0,0,0]]
