description: Five snakes follow square 2, so the game must begin with a 1.
hint: Which squares count as reached before the search begins?
