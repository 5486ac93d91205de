sample/1:
  description: The mower goes once round the edge, and then along what is left of the middle row.
  input: matrix = [[7, 2, 9, 4], [5, 8, 1, 6], [3, 12, 15, 11]]
  answer: [7, 2, 9, 4, 6, 11, 15, 12, 3, 5, 8, 1]

sample/2:
  description: With two columns, it goes down the right one and back up the left.
  input: matrix = [[4, -2], [0, 7], [9, 5]]
  answer: [4, -2, 7, 5, 9, 0]

secret/one-cell:
  description: The smallest input.
  hint: One cell is the top, the bottom and both sides at once.
  input: matrix = [[6]]
  answer: [6]

secret/one-row:
  description: A single row.
  hint: When the top row is also the bottom row, how often do you read it?
  input: matrix = [[3, 1, 4, 8]]
  answer: [3, 1, 4, 8]

secret/one-column:
  description: A single column.
  hint: When the right column is also the left column, how often do you read it?
  input: matrix = [[2], [7], [5], [9]]
  answer: [2, 7, 5, 9]

secret/one-ring:
  description: The smallest full ring, with the largest and smallest numbers.
  hint: Each corner belongs to two sides, but is cut once.
  input: matrix = [[100, -100], [-1, 1]]
  answer: [100, -100, 1, -1]

secret/centre-cell:
  description: One cell is left inside the ring.
  hint: What is left in the middle may not be a whole ring.
  input: matrix = [[9, 4, 7], [2, 5, 1], [8, 3, 6]]
  answer: [9, 4, 7, 1, 6, 3, 8, 2, 5]

secret/centre-column:
  description: A column of three is left inside the ring.
  hint: A tall lawn runs out of columns before it runs out of rows.
  input: matrix = [[1, 2, 3], [12, 13, 4], [11, 14, 5], [10, 15, 6], [9, 8, 7]]
  answer: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]

secret/marker-values:
  description: Repeated numbers, of the kinds that are often used to mark a cell.
  hint: A cell's number does not say whether it has been cut.
  input: matrix = [[0, 0, -1], [-1, 100, 0], [0, -100, -1]]
  answer: [0, 0, -1, 0, -1, -100, 0, -1, 100]

secret/longest-row:
  description: One row of the greatest length.
  hint: The numbers of rows and columns can be very different.
  make: (distinct(rng, 1, LONGEST_SIDE),)

secret/longest-column:
  description: One column of the greatest length.
  hint: The numbers of rows and columns can be very different.
  make: (distinct(rng, LONGEST_SIDE, 1),)

secret/largest:
  description: The largest matrix, which has five rings.
  hint: After each ring, all four sides have moved inwards.
  make: (distinct(rng, LONGEST_SIDE, LONGEST_SIDE),)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: matrix = [[31]]
  answer: [31]

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: matrix = [[-77]]
  answer: [-77]

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: matrix = [[61], [7], [-73]]
  answer: [61,7,-73]

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    matrix = [
      [-54],
      [ 97],
      [-54],
      [-54],
      [ 97],
      [-54]
    ]
  answer: [-54,97,-54,-54,97,-54]

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    matrix = [
      [ 1,  4,  4],
      [ 4,  1,  4],
      [ 1,  4,  1],
      [ 4,  1,  4],
      [ 4, -1, -1],
      [-1,  4, -1],
      [ 4, -1,  4],
      [ 1,  4,  1]
    ]
  answer: [1,4,4,4,1,4,-1,-1,4,1,4,1,4,-1,4,4,1,4,1,4,1,-1,4,-1]

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    matrix = [
      [ 1,  2,  3,  1,  2,  3,  1,  2,  3,  1],
      [12, 13,  4, 12, 13,  4, 12, 13,  4, 12],
      [11, 14,  5, 11, 14,  5, 11, 14,  5, 11],
      [ 9,  8,  7,  9,  8,  7,  9,  8,  7,  3],
      [ 9,  1,  2,  1,  2,  3,  1,  2,  3,  1],
      [12, 13,  4, 12, 13,  4, 12, 13,  4, 12],
      [11, 14,  5, 11, 14,  5, 11, 14,  5, 11],
      [10, 15,  6, 10, 15,  6, 10, 15,  6, 10],
      [ 9,  8,  7,  9,  8,  7,  9,  8,  7,  9]
    ]
  answer: [1,2,3,1,2,3,1,2,3,1,12,11,3,1,12,11,10,9,7,8,9,7,8,9,7,8,9,10,11,12,9,9,11,12,13,4,12,13,4,12,13,4,5,7,3,4,5,6,15,10,6,15,10,6,15,14,13,1,8,14,5,11,14,5,11,14,8,2,13,14,11,5,14,11,5,4,2,7,9,8,7,9,1,12,4,13,12,1,2,3]
