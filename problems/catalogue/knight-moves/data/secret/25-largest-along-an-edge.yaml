description: Up the right edge of the largest board.
hint: >-
  Each square should join the queue once, and a test for a visited square should take constant time.
