description: >-
  A first roll of 1 wins. Any other leads to square 2, and every roll from there leads back to it.
  Some games never end, so the answer is -1.
