description: Player 0 has 399 rivals.
hint: One player can have any number of rivals.
