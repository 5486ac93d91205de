description: A ladder ends on a snake near the end. A lost turn there does not take the snake.
hint: Can a player stand on a square where a jump starts? What happens on their next turn?
