description: >-
  The smallest board, with no jumps: most rolls would pass the end.
hint: What happens when a roll would go past the last square?
