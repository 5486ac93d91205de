description: Bare ground lies between fire and tree.
hint: Fire crosses neither bare ground nor the map's edge. What does row -1 mean in your language?
