description: The ladder is in reach of the first roll only if its row is read from right to left.
hint: >-
  Write out which cell your code gives for each square, on a board of odd size and on one of even
  size.
