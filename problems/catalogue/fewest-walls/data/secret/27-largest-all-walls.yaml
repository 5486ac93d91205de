description: The largest answer.
hint: Do not cap the number of walls.
