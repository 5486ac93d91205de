description: The longest roll reaches the last square exactly.
hint: Which distances can one roll move? Check both ends of your loop.
