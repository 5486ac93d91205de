description: The smallest maze, upright.
hint: The start need not be at the top left, and steps go up as well as down.
