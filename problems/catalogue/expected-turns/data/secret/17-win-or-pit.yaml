description: >-
  The same wall, but its snakes end beyond the ladder. Whoever misses the ladder is stuck.
hint: Is a game that can be won sure to be won?
