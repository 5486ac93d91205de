description: The longest roll falls one square short.
hint: Which distances can one roll move? Check both ends of your loop.
