description: The numbers of players and of pairs are even, but a ring is odd.
hint: Which rings of rivals can be split, and which cannot?
