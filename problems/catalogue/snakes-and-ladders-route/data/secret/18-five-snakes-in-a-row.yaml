description: Five snakes in a row can be cleared, but only by a six.
hint: Which distances can one roll move? Check both ends of your loop.
