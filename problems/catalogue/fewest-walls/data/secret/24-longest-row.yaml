description: One row of 100 cells.
hint: The grid need not be square.
