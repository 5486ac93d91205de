description: The board can be walked up to a wall of 150 snakes, which 150 faces cannot clear.
hint: How many snakes in a row does it take to make a wall?
