description: >-
  The longest game that there can be: 399 rolls.
hint: How many rolls can the best route take? Check any limit or any stand-in for infinity.
