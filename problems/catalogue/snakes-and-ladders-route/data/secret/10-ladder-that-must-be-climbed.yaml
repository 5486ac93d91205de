description: >-
  A six would put the winning ladder in reach, but it lands on a ladder that leads past it.
hint: May a player choose not to take a jump?
