description: Player 0 has no rival, and the others form a triangle.
hint: Does your search reach players who have no link to the first one?
