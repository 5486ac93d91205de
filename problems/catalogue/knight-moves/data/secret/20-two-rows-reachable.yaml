description: On two rows the knight can only zig-zag.
hint: "The board need not be square: test rows against rows, and columns against columns."
