description: The last square is 24 away, so every roll must be a six.
hint: Which distances can one roll move? Check both ends of your loop.
