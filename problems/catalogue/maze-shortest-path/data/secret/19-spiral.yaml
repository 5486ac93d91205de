description: A spiral, with the exit at its heart.
hint: A route can turn in every direction, so a sweep or two over the maze is not enough.
