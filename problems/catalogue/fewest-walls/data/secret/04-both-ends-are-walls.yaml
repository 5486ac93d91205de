description: Only the first and the last cell are walls.
hint: The first and the last cell can be walls too.
