description: >-
  Nodes 1 and 6 have one parent and 14 has another, but all three are two steps below the root, so
  they share a level.
