description: Between two corners of a small board.
hint: On a small board the edges can make a route longer than it would be in the open.
