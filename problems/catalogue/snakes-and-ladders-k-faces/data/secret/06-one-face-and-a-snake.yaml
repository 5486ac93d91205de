description: With one face there is no choice, and a single snake is a wall.
hint: How many snakes in a row does it take to make a wall?
