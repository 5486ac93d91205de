description: The winning ladder is one square out of reach of the first roll.
hint: Which distances can one roll move? Check both ends of your loop.
