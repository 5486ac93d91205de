description: The first track on which no first roll wins.
hint: What happens to a turn whose roll would go past the last square?
