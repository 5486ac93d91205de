description: A chain in which each pair has its higher player first.
hint: A rivalry goes both ways, whichever player is written first.
