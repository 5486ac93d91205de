description: >-
  The last square is eight away: one roll is too few.
hint: Which distances can one roll move? Check both ends of your loop.
