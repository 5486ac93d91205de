sample/1:
  description: >-
    From the 7, water runs up into the Pacific and down into the Atlantic. The 4 and the 5 are in
    corners that touch both oceans.
  input: heights = [[1, 2, 4], [3, 7, 3], [5, 2, 1]]
  answer: [[0, 2], [1, 1], [2, 0]]

sample/2:
  description: Water can cross level ground. Only the 1 is cut off, as it cannot reach the Atlantic.
  input: heights = [[1, 6, 6], [6, 6, 6]]
  answer: [[0, 1], [0, 2], [1, 0], [1, 1], [1, 2]]

secret/one-cell:
  description: The smallest island, at the lowest height.
  hint: A cell may touch both oceans, and drains into them even at height 0.
  input: heights = [[0]]
  answer: [[0, 0]]

secret/one-row:
  description: A single row.
  hint: The top row can also be the bottom row. List each cell once.
  input: heights = [[3, 1, 4]]
  answer: [[0, 0], [0, 1], [0, 2]]

secret/one-column:
  description: A single column.
  hint: The map need not be square. Give the row first, and then the column.
  input: heights = [[2], [9], [0]]
  answer: [[0, 0], [1, 0], [2, 0]]

secret/pit:
  description: A low cell with level ground all round it.
  hint: Water runs between equal heights, but never climbs.
  input: heights = [[5, 5, 5], [5, 4, 5], [5, 5, 5]]
  answer: [[0, 0], [0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1], [2, 2]]

secret/slope:
  description: The whole island slopes down to the Pacific.
  hint: A cell must reach both oceans, not just one.
  input: heights = [[0, 1, 2], [1, 2, 3], [2, 3, 4]]
  answer: [[0, 2], [1, 2], [2, 0], [2, 1], [2, 2]]

secret/extreme-heights:
  description: The lowest and the highest heights, and a difference of 1 between high ones.
  hint: Is your starting height low enough, and your type wide enough, for every cell?
  input: heights = [[99999, 100000], [100000, 0]]
  answer: [[0, 1], [1, 0]]

secret/corner-gap:
  description: The middle cell has lower ground only at its corners.
  hint: Water runs only between cells that share a side.
  input: heights = [[1, 8, 1], [8, 5, 8], [1, 8, 1]]
  answer: [[0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1]]

secret/spiral:
  description: A spiral. From the 10, water reaches the Pacific only by running right first.
  hint: The way to an ocean may first lead away from it.
  input: |
    heights = [[1, 2, 3, 4, 5],
               [16, 17, 18, 19, 6],
               [15, 24, 25, 20, 7],
               [14, 23, 22, 21, 8],
               [13, 12, 11, 10, 9]]

secret/level-ground-between:
  description: Level ground that touches one ocean at each end.
  hint: Level cells drain into each other. Do you store one's result before the other's is known?
  input: heights = [[1, 9, 1], [4, 4, 9], [9, 4, 4]]
  answer: [[0, 1], [0, 2], [1, 0], [1, 1], [1, 2], [2, 0], [2, 1], [2, 2]]

secret/long-river:
  description: A river that winds across the island many times.
  hint: A route can be far longer than the map is wide.
  make: (river(61, 40),)

secret/flat:
  description: The largest island, all level, so that every cell is in the answer.
  hint: On level ground, water can run in circles. Visit each cell just once for each ocean.
  make: ([[7] * LONGEST_SIDE] * LONGEST_SIDE,)

secret/basin:
  description: The largest island, with a wide floor from which no water escapes.
  hint: A search from every cell repeats the same work. Could the searches start elsewhere?
  make: (basin(rng, LONGEST_SIDE, LONGEST_SIDE),)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: heights = [[3]]
  answer: [[0,0]]

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: heights = [[8, 1]]
  answer: [[0,1],[0,0]]

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: heights = [[1, 9]]
  answer: [[0,1],[0,0]]

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    heights = [
      [1, 6, 3, 8],
      [9, 0, 0, 9],
      [7, 8, 9, 8]
    ]
  answer: [[2,1],[0,3],[2,0],[2,2],[1,0],[1,3]]

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    heights = [
      [3, 0, 0],
      [1, 7, 5],
      [2, 9, 8],
      [7, 9, 7]
    ]
  answer: [[0,1],[1,2],[2,1],[0,0],[3,1],[1,1],[3,0],[0,2],[2,2]]

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    heights = [
      [6, 0, 8, 0],
      [7, 7, 6, 0],
      [6, 2, 7, 2],
      [2, 8, 7, 3]
    ]
  answer: [[1,2],[3,1],[1,1],[0,3],[2,0],[3,0],[2,3],[0,2],[3,3],[2,2],[1,0],[3,2],[1,3]]

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    heights = [
      [1, 4, 6, 3],
      [9, 0, 0, 1],
      [4, 0, 0, 7],
      [9, 4, 5, 7]
    ]
  answer: [[0,2],[0,3],[3,0]]

secret/hardened/008:
  description: The input with the largest answer that was found.
  input: |
    heights = [
      [ 0,  0,  0,  0,  0],
      [ 0, 17, 18,  0,  6],
      [ 0,  0, 25,  0,  0],
      [ 0,  0,  0, 21,  0],
      [ 0,  0,  0,  0,  0],
      [26,  0, 28, 29,  0]
    ]
  answer: [[4,0],[3,4],[4,3],[3,1],[5,4],[5,1],[0,2],[2,2],[1,0],[1,3],[4,2],[3,0],[3,3],[5,0],[5,3],[0,1],[2,4],[1,2],[0,4],[2,1],[3,2],[4,1],[5,2],[4,4],[0,0],[1,1],[0,3],[2,0],[1,4],[2,3]]
