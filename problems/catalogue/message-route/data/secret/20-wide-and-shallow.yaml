description: Hundreds of stations, all within a few links of the first.
hint: The route must be a shortest one, in whatever order the links are listed.
