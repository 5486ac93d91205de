description: Players 0 and 1 are not rivals, yet must be on different teams.
hint: Do you ever choose a team for a player that other pairs have already decided?
