description: The tallest board of two columns.
hint: "The board need not be square: test rows against rows, and columns against columns."
