description: The ordinary game.
hint: With k = 6, does your code do what it did for the ordinary game?
