description: >-
  Six snakes in a row, but one ends on the first of them, from where a six clears the rest.
hint: Is landing on a square the same as ending a roll there? Look at what you mark as visited.
