description: Stations in a square grid, from one corner to the opposite one.
hint: The route must be a shortest one, in whatever order the links are listed.
