description: Four snakes follow square 2, so the game must begin with a 1.
hint: Which distances can one roll move? Check both ends of your loop.
