description: Two ladders each end where another starts, and a wall leaves no other way.
hint: Is landing on a square the same as ending a roll there? Look at what you mark as visited.
