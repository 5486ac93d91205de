description: One column, with the exit at the top.
hint: The start need not be in the top left corner.
