description: The start is the goal, and a wall.
hint: A wall is knocked down once, even if it is both the start and the goal.
