description: The same board, and one face too few.
hint: Which distances can one roll move? Check both ends of your loop.
