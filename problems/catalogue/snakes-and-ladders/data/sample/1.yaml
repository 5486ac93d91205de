description: >-
  Roll 1 to land on square 2, and climb the ladder to 15. Roll 2 to land on 17, and slide down the
  snake to 13. Roll 1 to land on 14, and climb to 35. Roll 1 to reach 36. No route takes fewer than
  these four rolls.
