description: The same for even n, where counting rows from the top gives the other direction.
hint: >-
  Write out which cell your code gives for each square, on a board of odd size and on one of even
  size.
