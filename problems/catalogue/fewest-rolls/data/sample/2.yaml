description: >-
  Roll 4 to land on square 4, and climb straight to the last square. Rolling 1 would not win: that
  roll ends on 4, and the second ladder is not taken.
