description: A board of one row allows no jump.
hint: Every jump must land on the board. What do you return if none does?
