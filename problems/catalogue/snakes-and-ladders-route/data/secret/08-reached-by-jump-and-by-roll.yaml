description: >-
  A ladder ends on square 8, and a later roll must still land on 8 to climb the ladder there.
hint: Is landing on a square the same as ending a roll there? Look at what you mark as visited.
