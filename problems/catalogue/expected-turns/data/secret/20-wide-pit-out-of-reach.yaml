description: Ten squares have no way out, and no game reaches them.
hint: Which squares can a game really stand on? Do the others affect your answer?
