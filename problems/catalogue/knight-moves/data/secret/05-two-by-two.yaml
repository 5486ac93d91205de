description: The board is too small for a jump.
hint: Every jump must land on the board. What do you return if none does?
