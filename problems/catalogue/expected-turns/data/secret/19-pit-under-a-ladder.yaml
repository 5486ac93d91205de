description: A pit that snakes lead into, although a ladder starts on it.
hint: Can a player stand on a square where a jump starts? What happens on their next turn?
