description: >-
  Node 14 has another parent than 1 and 6, but all three are two steps below the root, so they share
  a level.
