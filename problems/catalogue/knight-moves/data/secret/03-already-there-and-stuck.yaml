description: The knight starts on its target, and has no move.
hint: The knight may already be on its target.
