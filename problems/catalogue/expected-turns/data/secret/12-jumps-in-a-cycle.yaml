description: A ladder and a snake lead to each other.
hint: Can a player stand on a square where a jump starts? What happens on their next turn?
