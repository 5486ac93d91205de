description: >-
  The smallest board and the smallest die: one square a roll.
hint: Which distances can one roll move? Check both ends of your loop.
