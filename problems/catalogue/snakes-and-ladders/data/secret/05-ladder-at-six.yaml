description: >-
  The winning ladder is exactly six squares away, in a row that runs from right to left.
hint: Check the longest roll, and the direction of each row.
