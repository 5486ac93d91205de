description: One roll wins on the largest board.
hint: Is landing on the last square the only way to finish?
