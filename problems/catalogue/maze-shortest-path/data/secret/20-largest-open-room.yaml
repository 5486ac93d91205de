description: The largest maze, with no walls.
hint: Each cell should join the queue once, and a test for a visited cell should take constant time.
