description: Eight snakes in a row, which only the longest roll clears.
hint: How many snakes in a row does it take to make a wall?
