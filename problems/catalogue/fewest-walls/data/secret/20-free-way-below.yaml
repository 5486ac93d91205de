description: The first step to the right is a wall, and the one down is not.
hint: A longer route can be cheaper. In which order do cells leave your queue?
