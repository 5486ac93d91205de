description: The longest track, with no jumps.
hint: What happens to a turn whose roll would go past the last square?
