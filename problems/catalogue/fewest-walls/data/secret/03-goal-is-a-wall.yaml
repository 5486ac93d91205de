description: Only the last cell is a wall.
hint: The first and the last cell can be walls too.
