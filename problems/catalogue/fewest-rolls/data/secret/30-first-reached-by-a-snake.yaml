description: Jumps crowd the first squares, and a later snake leads back to square 1.
hint: Can a square be reached for the first time by going back? Does it still get a count?
