description: From every square exactly one roll wins.
hint: What happens to a turn whose roll would go past the last square?
