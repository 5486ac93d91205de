description: The first step down is a wall, and the one to the right is not.
hint: A longer route can be cheaper. In which order do cells leave your queue?
