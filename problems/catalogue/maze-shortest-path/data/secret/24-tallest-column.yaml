description: One column of 100 cells.
hint: "The maze need not be square: test rows against its height and columns against its width."
