description: The last square is seven away, so one roll is too few.
hint: Which distances can one roll move? Check both ends of your loop.
