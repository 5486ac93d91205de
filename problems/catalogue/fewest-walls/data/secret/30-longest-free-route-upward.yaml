description: The free route winds down and up through the whole grid.
hint: Deal with the cells in order of their cost, so that each is settled once.
