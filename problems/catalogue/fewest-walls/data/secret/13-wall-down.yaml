description: Leaving by the left would be a short cut to the right.
hint: No step leads off the grid, or round to its other side.
