sample/1:
  description: The top row, 4 and 7, now runs down the right-hand side.
  input: matrix = [[4, 7], [0, 2]]
  answer: [[0, 4], [2, 7]]

sample/2:
  description: Each corner moves on to the next one. The centre stays where it is.
  input: matrix = [[10, 20, 30], [80, -5, 40], [70, 60, 50]]
  answer: [[70, 80, 10], [60, -5, 20], [50, 40, 30]]

secret/one-cell:
  description: The smallest picture, which a turn leaves as it is.
  hint: A single cell has nowhere to go. Do your loops read past it?
  input: matrix = [[-3]]
  answer: [[-3]]

secret/inner-ring:
  description: The smallest picture with a ring inside the outer one.
  hint: The cells inside the border must turn too, and their ring is shorter.
  make: (numbered(4),)

secret/two-rings-and-a-centre:
  description: An odd side, with more than one ring.
  hint: When the side is odd, the middle row and the middle column must move exactly once.
  make: (numbered(5),)

secret/symmetric:
  description: A picture that is its own transpose.
  hint: A picture that looks the same across its diagonal still changes when it turns.
  input: matrix = [[1, 2, 3], [2, 4, 5], [3, 5, 6]]
  answer: [[3, 2, 1], [5, 4, 2], [6, 5, 3]]

secret/zeros-and-extremes:
  description: The lowest and the highest number, with zeros and repeats.
  hint: Any number may be zero, negative or repeated, so none can serve as a mark.
  input: matrix = [[-1000, 0, 1000], [0, 0, -1], [1000, 1000, -1000]]
  answer: [[1000, 0, -1000], [1000, 0, 0], [-1000, -1, 1000]]

secret/largest-odd:
  description: The largest odd side, with every number different.
  hint: Check where each ring starts and ends, down to the one round the centre.
  make: (numbered(LONGEST_SIDE - 1, -HIGHEST),)

secret/largest:
  description: The largest picture, with every number different.
  hint: Check where each ring starts and ends, down to the four cells in the middle.
  make: (numbered(LONGEST_SIDE, HIGHEST + 1 - LONGEST_SIDE**2),)
