"""Snakes and Ladders: the board, a traced search of it, and its Markov chain. No Django."""
