description: A crowded board, on which the shortest game takes twelve rolls.
hint: Do you search on from every square where a roll ends, even one that lies behind you?
