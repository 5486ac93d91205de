description: Leaving by the top would be a short cut to the bottom.
hint: A step goes up, down, left or right, and never off the grid.
