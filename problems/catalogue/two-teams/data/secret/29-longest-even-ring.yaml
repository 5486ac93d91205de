description: All the players stand in one even ring.
hint: There are far too many splits to try. Once one player has a team, who else does?
