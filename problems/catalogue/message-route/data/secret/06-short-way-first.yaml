description: A ring, with its short side listed first.
hint: The route must be a shortest one, in whatever order the links are listed.
