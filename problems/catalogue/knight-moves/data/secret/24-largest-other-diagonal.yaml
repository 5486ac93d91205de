description: Across the largest board, down and to the left.
hint: >-
  Each square should join the queue once, and a test for a visited square should take constant time.
