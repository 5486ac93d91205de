description: No walls, from the bottom right to the top left.
hint: Steps go up and left too, as far as row 0 and column 0.
