description: The first wheel can never show 5, so it goes the long way round.
hint: How long does it take you to test whether a code is jammed?
