description: Nearly every square is a short snake, so a roll gains one square at most.
hint: How many rolls can the best route take? Check any limit or any stand-in for infinity.
