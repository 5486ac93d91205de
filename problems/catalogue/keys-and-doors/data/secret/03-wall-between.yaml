description: A wall cuts off the exit.
hint: A step goes up, down, left or right, and never off the grid.
