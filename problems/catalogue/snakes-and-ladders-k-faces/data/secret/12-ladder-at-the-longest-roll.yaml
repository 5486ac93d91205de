description: The winning ladder is exactly k squares away, in a row that runs from right to left.
hint: Which distances can one roll move? Check both ends of your loop.
