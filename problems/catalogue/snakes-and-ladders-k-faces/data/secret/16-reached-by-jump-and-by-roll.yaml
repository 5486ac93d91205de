description: >-
  A ladder ends on square 6, and a later roll must still land on 6 to climb the ladder there.
hint: Is landing on a square the same as ending a roll there? Look at what you mark as visited.
