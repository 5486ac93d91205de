description: The largest board, with no jumps.
hint: Does your search handle each square only once, and keep the first count that it finds?
