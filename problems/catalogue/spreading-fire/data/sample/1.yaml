description: >-
  Four trees catch in the first minute, five in the second, and the last one, in row 2 and column 1,
  in the third.
