description: One row, which burns mostly to the left.
hint: Fire moves one cell a minute, in every direction.
