description: Every square is a snake to the start, but the longest roll passes them all.
hint: Which distances can one roll move? Check both ends of your loop.
