description: The largest maze, open but for two walls that seal the exit.
hint: Each cell should join the queue once, and a test for a visited cell should take constant time.
