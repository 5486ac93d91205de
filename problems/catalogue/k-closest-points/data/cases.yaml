sample/1:
  description: The distances are $\sqrt{37}$, $\sqrt{5}$, $\sqrt{74}$ and $\sqrt{16}$.
  input: points = [[6, 1], [-1, 2], [5, -7], [0, -4]], k = 2
  answer: [[-1, 2], [0, -4]]

sample/2:
  description: Two receivers share a place, so it is returned twice.
  input: points = [[2, 1], [8, 0], [2, 1], [0, 0]], k = 3
  answer: [[0, 0], [2, 1], [2, 1]]

secret/at-the-mast:
  description: One receiver, at the mast itself.
  hint: A distance may be 0.
  input: points = [[0, 0]], k = 1
  answer: [[0, 0]]

secret/all-wanted:
  description: Every receiver is chosen.
  hint: "`k` may be the length of the list."
  input: points = [[9, 9], [1, -2], [-4, 6]], k = 3
  answer: [[9, 9], [1, -2], [-4, 6]]

secret/straight-line:
  description: The closer point has the larger sum of coordinates.
  hint: Distance is measured in a straight line, not along the axes.
  input: points = [[0, 7], [4, 4]], k = 1
  answer: [[4, 4]]

secret/both-coordinates:
  description: The closer point has the largest single coordinate.
  hint: Both coordinates count towards the distance.
  input: points = [[5, 5], [0, 6]], k = 1
  answer: [[0, 6]]

secret/negative:
  description: The far points have negative coordinates.
  hint: A very negative coordinate is far from the mast too.
  input: points = [[-8, -8], [2, 3], [-9, 1], [1, -7]], k = 1
  answer: [[2, 3]]

secret/equal-distances:
  description: Four different points are equally far, and all are chosen.
  hint: Different points can have the same distance. Do you keep them all?
  input: points = [[3, 4], [6, 6], [-5, 0], [4, -3], [0, 5], [7, 7]], k = 4
  answer: [[3, 4], [-5, 0], [4, -3], [0, 5]]

secret/same-whole-part:
  description: All the distances lie between 5 and 6.
  hint: Distances that differ by less than 1 are still different.
  input: points = [[5, 3], [5, 1], [4, 4], [5, 2]], k = 1
  answer: [[5, 1]]

secret/nearly-equal:
  description: Far points whose squared distances differ by just 1.
  hint: A 32-bit float cannot tell such distances apart. Do you need the square root at all?
  input: points = [[10000, 1], [10000, 0], [-10000, 1]], k = 1
  answer: [[10000, 0]]

secret/corners:
  description: The furthest places allowed.
  hint: A squared distance can reach 200 million.
  input: points = [[10000, 10000], [-10000, -10000], [9999, -10000], [-10000, 10000]], k = 1
  answer: [[9999, -10000]]

secret/many-and-nearly-all:
  description: The most points, of which nearly all are wanted.
  hint: "`k` can be close to 10,000, which is too many passes over the list."
  make: with_cut(scattered(rng, MOST_POINTS, FURTHEST), MOST_POINTS - 10)

secret/many-in-order:
  description: The most points, each closer than the one before.
  hint: Each new point may push out an old one. And a pivot from one end splits off almost nothing.
  make: ([[x, 1] for x in range(MOST_POINTS, 0, -1)], MOST_POINTS // 2)

secret/many-ties:
  description: The most points, at just two distances.
  hint: Thousands of points may be equally far, or even in the same place.
  make: ([[0, 1], [2, 0], [-1, 0], [0, -2]] * (MOST_POINTS // 4), MOST_POINTS // 2)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    points = [
      [-12,   3],
      [ -9,   0],
      [  4,   2],
      [  0,  11],
      [-11,  10],
      [-11,  -8],
      [ 11,  12],
      [  5,   9],
      [  9,  -5]
    ]
    k = 2
  answer: [[-9,0],[4,2]]

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    points = [
      [-12, -16],
      [ 16, -10],
      [ -7,  16],
      [-15,   3],
      [  3, -14],
      [ 12,   1],
      [  7,   9],
      [  0,   9],
      [  8,  -2],
      [ -8,  -1],
      [  6,   0],
      [ -1,   5]
    ]
    k = 6
  answer: [[7,9],[8,-2],[0,9],[-8,-1],[-1,5],[6,0]]

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    points = [
      [  4,   2],
      [ -5,   1],
      [  2,  10],
      [  4, -10],
      [ -4, -10],
      [  8,   9],
      [-12,  -9],
      [ -1,  15],
      [ 16,   0],
      [-14,  -8],
      [ -1,  17],
      [-16,  -6],
      [ 18, -10],
      [-13,  16],
      [ 15, -15]
    ]
    k = 8
  answer: [[-1,15],[-12,-9],[8,9],[4,-10],[2,10],[-5,1],[-4,-10],[4,2]]

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    points = [
      [ -8,  20],
      [  8, -17],
      [-15, -16],
      [-18,   7],
      [  9, -18],
      [  6,  16],
      [  2,  -6],
      [ -8,   0],
      [-16,   8],
      [ -9,   9],
      [  1,  12],
      [ -2,   4],
      [-11,  13],
      [ 17, -12],
      [ -1, -15],
      [  0, -12]
    ]
    k = 1
  answer: [[-2,4]]

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    points = [
      [-13,  -1],
      [ -7,  -7],
      [  0,  17],
      [ 20,   1],
      [ 10, -11],
      [ -8,   8],
      [ 16,  18],
      [  7, -15],
      [-15,  -8],
      [  1,  13],
      [  8,  -5],
      [  9,  11],
      [  6,  13],
      [  0, -21],
      [ 13,  -5],
      [-15, -13],
      [-11,  11]
    ]
    k = 14
  answer: [[-15,-13],[-15,-8],[-11,11],[0,17],[10,-11],[6,13],[13,-5],[-7,-7],[7,-15],[1,13],[8,-5],[-8,8],[9,11],[-13,-1]]
