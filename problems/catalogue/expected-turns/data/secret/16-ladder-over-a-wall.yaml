description: >-
  A wall of six snakes and a ladder over it: every game finds the ladder in the end.
hint: Can a game be sure to end although some stretch of the track cannot be walked?
