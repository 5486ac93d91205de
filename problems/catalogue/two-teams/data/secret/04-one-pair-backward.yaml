description: Two rivals, with the higher player first.
hint: A rivalry goes both ways, whichever player is written first.
