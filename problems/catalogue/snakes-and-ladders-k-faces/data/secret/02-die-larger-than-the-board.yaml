description: Nearly every roll would pass the last square.
hint: What happens when a roll would go past the last square?
