description: >-
  The snake can send a player back any number of times, but every game ends sooner or later.
