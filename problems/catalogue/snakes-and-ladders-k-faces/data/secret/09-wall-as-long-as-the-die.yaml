description: Nine snakes in a row, and nine faces.
hint: How many snakes in a row does it take to make a wall?
