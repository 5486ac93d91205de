description: The winning ladder is k + 1 squares away.
hint: Which distances can one roll move? Check both ends of your loop.
