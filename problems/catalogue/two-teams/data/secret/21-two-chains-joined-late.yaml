description: The last pair links the far ends of two chains.
hint: Do you ever choose a team for a player that other pairs have already decided?
