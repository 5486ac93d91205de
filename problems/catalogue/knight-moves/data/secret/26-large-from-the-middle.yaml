description: From the middle of a large board to a corner.
hint: >-
  Each square should join the queue once, and a test for a visited square should take constant time.
