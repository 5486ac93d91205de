description: The classic board, with its nine ladders and ten snakes.
hint: Check the rule for rolls past the last square, and how many digits you keep.
