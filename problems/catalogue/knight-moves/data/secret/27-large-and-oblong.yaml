description: Up and to the right, across a large board that is not square.
hint: >-
  Each square should join the queue once, and a test for a visited square should take constant time.
