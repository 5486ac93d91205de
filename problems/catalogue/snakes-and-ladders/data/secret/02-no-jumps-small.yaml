description: >-
  The last square is eight away: one roll is too few.
hint: Check which distances one roll can move, and which cell holds the last square.
