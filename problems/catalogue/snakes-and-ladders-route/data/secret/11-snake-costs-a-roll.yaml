description: Four sixes would win, but the second lands on a snake.
hint: Does every snake count? Snakes can make the best route longer than on an empty board.
