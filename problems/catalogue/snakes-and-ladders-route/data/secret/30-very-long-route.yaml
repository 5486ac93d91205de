description: Nearly every square is a short snake, so a roll gains two squares at most.
hint: How many rolls can the best route take? Check any limit or any stand-in for infinity.
