description: One diagonal step into the bottom right corner.
hint: The last row is rows - 1, and the last column is columns - 1.
