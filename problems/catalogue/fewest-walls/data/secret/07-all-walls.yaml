description: Every cell costs the same.
hint: With nothing but walls, the shortest route is the best.
