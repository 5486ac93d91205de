description: A cell is few steps away through a wall, and more steps away for nothing.
hint: A longer route can be cheaper. In which order do cells leave your queue?
