description: A patch runs like a staircase to the bottom edge of a speckled image.
hint: The patch can lie against an edge, and far from the top left. Do you test all four bounds?
