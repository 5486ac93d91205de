description: >-
  Roll 1 to land on square 2, and climb to 15. Roll 2 to land on 17, and slide down to 13. Roll 1 to
  land on 14, and climb to 35. Roll 1 to reach 36. Other games of four rolls, such as 6, 6, 1, 1,
  are accepted too.
