description: Only a 1 wins, and the other five rolls lose the turn.
hint: What happens to a turn whose roll would go past the last square?
