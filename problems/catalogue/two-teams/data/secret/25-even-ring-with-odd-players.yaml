description: The numbers of players and of pairs are odd, but the ring is even.
hint: Which rings of rivals can be split, and which cannot?
