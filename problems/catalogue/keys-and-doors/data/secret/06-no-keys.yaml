description: A plain maze.
hint: With no keys, this is an ordinary shortest path.
