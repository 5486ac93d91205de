description: >-
  Fetch key `a` in 2 steps. Walk back and through door `A` to key `b` in 5 more. Then go back again,
  down, and through door `B` to the exit in 7.
