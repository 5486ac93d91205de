description: A diagonal line of walls cuts the grid in two.
hint: No step is diagonal.
