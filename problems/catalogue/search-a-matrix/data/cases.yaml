sample/1:
  description: 14 is in the middle of the second row.
  input: matrix = [[2, 4, 9], [12, 14, 18], [21, 25, 40], [41, 47, 52]], target = 14
  answer: true

sample/2:
  description: 6 would lie between the end of the first row and the start of the second.
  input: matrix = [[-5, 0, 0, 4], [8, 13, 13, 19]], target = 6
  answer: false

secret/one-cell:
  description: One cell, which holds the target.
  hint: A range of one cell still has to be looked at.
  input: matrix = [[7]], target = 7
  answer: true

secret/one-cell-missed:
  description: One cell, which does not hold the target.
  hint: The last candidate need not be the target.
  input: matrix = [[7]], target = 8
  answer: false

secret/one-row:
  description: A single row, with the target at its end.
  hint: The numbers of rows and of columns may differ. Which one gives the length of a row?
  input: matrix = [[-6, -1, 3, 8, 15]], target = 15
  answer: true

secret/one-column:
  description: A single column.
  hint: A row may have just one number, which is both its first and its last.
  input: matrix = [[-6], [-1], [3], [8], [15]], target = 8
  answer: true

secret/starts-a-row:
  description: The target is the first number of a later row.
  hint: Which row do you choose when its first number equals the target?
  input: matrix = [[2, 6], [9, 12], [17, 22]], target = 9
  answer: true

secret/ends-a-row:
  description: The target is the last number of an earlier row.
  hint: Which row do you choose when its last number equals the target?
  input: matrix = [[2, 6], [9, 12], [17, 22]], target = 12
  answer: true

secret/below-all:
  description: The target is smaller than every number.
  hint: There may be no row that could hold the target.
  input: matrix = [[4, 5], [8, 9]], target = -10000
  answer: false

secret/above-all:
  description: The target is greater than every number.
  hint: What happens when your search runs past the last row?
  input: matrix = [[4, 5], [8, 9]], target = 10000
  answer: false

secret/repeats:
  description: Each row is one number repeated, and the target is 0.
  hint: A row's first and last numbers may be equal.
  input: matrix = [[-2, -2, -2], [0, 0, 0], [5, 5, 5]], target = 0
  answer: true

secret/first-of-many:
  description: The largest matrix, with the smallest value allowed as the target.
  hint: Can your search reach the top left cell?
  make: (in_rows(range(-LARGEST, 0), LONGEST_SIDE), -LARGEST)

secret/last-of-many:
  description: The largest matrix, with the largest value allowed as the target.
  hint: Can your search reach the bottom right cell?
  make: (in_rows(range(1, LARGEST + 1), LONGEST_SIDE), LARGEST)

secret/gap-among-many:
  description: The largest matrix, of even numbers, and an odd target.
  hint: Your search must end when the target falls between two neighbours.
  make: (in_rows(range(-LARGEST, LARGEST, 2), LONGEST_SIDE), 4321)

secret/hardened/001:
  description: The input with the lowest value in matrix that was found.
  input: |
    matrix = [[-7871]]
    target = 7
  answer: false

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    matrix = [
      [-28, -18, -17, -16],
      [-14, -13, -11, -10],
      [ -9,  -8,  -7,  -2],
      [ -1,   0,   2,   3],
      [  4,   6,   8,  11],
      [ 14,  18,  20,  21],
      [ 23,  26,  27,  31]
    ]
    target = 7
  answer: false

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    matrix = [
      [-28, -18, -17, -16],
      [-14, -13, -11, -10],
      [ -9,  -8,  -7,  -2],
      [ -1,   0,   2,   3],
      [  4,   6,   8,  11],
      [ 14,  18,  20,  21],
      [ 23,  26,  27,  31]
    ]
    target = -1882
  answer: false

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    matrix = [
      [-65, -64, -63, -60, -58, -57, -55],
      [-54, -53, -48, -46, -45, -44, -42],
      [-39, -36, -33, -32, -30, -27, -25],
      [-24, -22, -14, -13, -11, -10,  -9],
      [ -8,  -7,  -4,  -1,   0,   1,   2],
      [  3,   4,   5,   6,   7,  12,  19],
      [ 22,  24,  25,  26,  29,  31,  33],
      [ 34,  36,  38,  39,  40,  41,  43],
      [ 44,  47,  52,  57,  58,  61,  65]
    ]
    target = -8610
  answer: false

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    matrix = [
      [-135, -131, -128, -125, -122, -121, -120, -119, -118, -117, -116],
      [-115, -111, -109, -108, -106, -105, -103, -102, -101, -100,  -99],
      [ -96,  -95,  -92,  -84,  -83,  -82,  -80,  -79,  -78,  -75,  -74],
      [ -72,  -67,  -66,  -62,  -61,  -56,  -53,  -52,  -51,  -49,  -47],
      [ -46,  -45,  -43,  -41,  -40,  -37,  -33,  -24,  -22,  -19,  -18],
      [ -14,  -13,  -12,  -11,   -7,   -6,   -4,   -2,    0,    2,    7],
      [  10,   11,   12,   13,   15,   16,   19,   21,   22,   24,   25],
      [  26,   27,   31,   32,   37,   38,   40,   42,   44,   45,   50],
      [  53,   54,   55,   56,   58,   60,   62,   65,   67,   71,   72],
      [  73,   77,   78,   81,   82,   83,   88,   89,   91,   93,   95],
      [  96,   97,   98,  100,  104,  105,  107,  108,  109,  111,  112],
      [ 114,  120,  122,  124,  126,  127,  129,  130,  131,  134,  135]
    ]
    target = 1
  answer: false
