description: The free route winds left and right through the whole grid.
hint: Deal with the cells in order of their cost, so that each is settled once.
