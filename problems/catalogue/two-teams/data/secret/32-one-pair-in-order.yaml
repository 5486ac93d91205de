description: Two rivals, with the lower player first.
hint: Meeting the player that you came from is no clash.
