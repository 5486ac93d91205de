description: A ladder ends where another starts. The second is not climbed.
hint: Can a player stand on a square where a jump starts? What happens on their next turn?
