description: Two players who are rivals.
hint: Meeting the player that you came from is no clash.
