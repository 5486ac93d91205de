description: One column, clicked in the middle.
hint: Paint spreads both ways, and stops at another colour. Do you keep rows and columns apart?
