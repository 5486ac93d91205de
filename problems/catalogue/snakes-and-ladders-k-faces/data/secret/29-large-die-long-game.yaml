description: A hundred faces, but the snakes let a roll gain one square at most.
hint: How many rolls can the best route take? Check any limit or any stand-in for infinity.
