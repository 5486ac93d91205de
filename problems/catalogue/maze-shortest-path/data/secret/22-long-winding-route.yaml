description: One corridor that winds through the largest maze.
hint: A route can take over 5,000 steps. Do you cap the count, or use a small number for infinity?
