description: The knight starts on its target, with room to move.
hint: The knight may already be on its target. It need not leave and come back.
