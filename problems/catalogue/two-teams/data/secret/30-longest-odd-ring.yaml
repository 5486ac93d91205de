description: An odd ring of 1,999 players, which closes with the last pair.
hint: An odd ring can be of any length.
