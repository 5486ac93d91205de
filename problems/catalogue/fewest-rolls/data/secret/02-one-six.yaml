description: The last square is exactly one six away.
hint: Which distances can one roll move? Check both ends of your loop.
