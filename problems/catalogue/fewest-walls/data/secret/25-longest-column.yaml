description: One column of 100 cells.
hint: The grid need not be square.
