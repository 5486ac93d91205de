description: The smallest dungeon.
hint: Count steps, not cells.
