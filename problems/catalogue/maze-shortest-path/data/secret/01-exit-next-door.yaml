description: The smallest maze.
hint: Count steps, not cells. And may your search step onto the exit?
