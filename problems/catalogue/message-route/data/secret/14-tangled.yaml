description: Forty stations, with many routes of nearly the same length.
hint: The route must be a shortest one, in whatever order the links are listed.
