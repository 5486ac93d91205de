description: A chain with shortcuts that overlap.
hint: The route must be a shortest one, in whatever order the links are listed.
