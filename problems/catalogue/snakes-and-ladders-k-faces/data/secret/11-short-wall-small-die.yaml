description: Three snakes in a row stop a die with three faces.
hint: How many snakes in a row does it take to make a wall?
