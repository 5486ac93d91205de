description: A route of over 100 rolls on a board of odd size.
hint: How many rolls can the best route take? Check any limit or any stand-in for infinity.
