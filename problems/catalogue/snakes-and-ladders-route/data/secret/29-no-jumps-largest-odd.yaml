description: >-
  The largest odd board, with no jumps: every roll must be a six.
hint: Check the longest roll, and which cell holds the last square.
