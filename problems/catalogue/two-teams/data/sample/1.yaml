description: >-
  Put players 0 and 3 on one team, and players 1, 2 and 4 on the other. Every pair of rivals is then
  kept apart.
