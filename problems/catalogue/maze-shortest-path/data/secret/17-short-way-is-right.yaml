description: A ring, whose shorter side is the right one.
hint: The first route that you find must be the shortest, whichever direction you try first.
