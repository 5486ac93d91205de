description: One ladder and no snake.
hint: Does a jump take a turn of its own?
