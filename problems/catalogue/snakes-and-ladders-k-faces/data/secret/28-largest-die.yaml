description: The largest die, on a board of odd size that is full of snakes.
hint: What happens when a roll would go past the last square?
