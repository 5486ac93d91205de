description: >-
  With two faces, roll 2 to land on square 3 and climb to 9. The snake on 11 must be stepped over:
  roll 1 to reach 10, then 2, 2 and 2. That makes five rolls.
