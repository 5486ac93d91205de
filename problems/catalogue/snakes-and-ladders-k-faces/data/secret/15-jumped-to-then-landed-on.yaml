description: A ladder ends where another starts, and the second can also be landed on at once.
hint: Is landing on a square the same as ending a roll there? Look at what you mark as visited.
