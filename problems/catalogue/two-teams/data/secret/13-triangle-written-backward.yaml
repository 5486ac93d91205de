description: A triangle in which player 0 is never written first.
hint: A rivalry goes both ways, whichever player is written first.
