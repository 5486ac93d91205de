description: Every pair is linked, but for the first and the last.
hint: The route must be a shortest one, in whatever order the links are listed.
