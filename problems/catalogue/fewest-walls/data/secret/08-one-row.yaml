description: There is no way round.
hint: The grid need not be square.
