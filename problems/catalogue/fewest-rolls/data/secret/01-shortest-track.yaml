description: >-
  Two squares: only a roll of 1 stays on the track.
hint: What happens when a roll would go past the last square?
