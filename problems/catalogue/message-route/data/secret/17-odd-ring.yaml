description: A ring whose two sides differ by one station.
hint: The route must be a shortest one, in whatever order the links are listed.
