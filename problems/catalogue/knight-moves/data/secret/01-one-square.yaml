description: The smallest board.
hint: The knight may already be on its target.
