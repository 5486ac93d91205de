description: Two pairs are listed before the pair that links them.
hint: Do you ever choose a team for a player that other pairs have already decided?
