description: Six snakes in a row keep the player wandering over ten squares for ever.
hint: In floating point, does a pivot that should be zero come out as exactly zero?
