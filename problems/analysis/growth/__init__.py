"""How a solution's time grows with its input, beside that of the problem's best solution."""
