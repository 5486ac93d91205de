description: Across a chessboard.
hint: Squares at the same distance share one count of moves.
