description: Leaving by the top would be a short cut to the bottom.
hint: No step leads off the grid, or round to its other side.
