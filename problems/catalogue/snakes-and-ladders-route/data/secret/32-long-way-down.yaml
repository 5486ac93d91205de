description: >-
  A ladder leads to the top, and the only route from there goes down snake after snake to the
  winning ladder.
hint: Is going down a snake always a loss?
