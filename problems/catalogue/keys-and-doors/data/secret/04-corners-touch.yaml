description: The start and the exit only touch at a corner.
hint: A step goes up, down, left or right, and never off the grid.
