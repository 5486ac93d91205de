description: Two squares, and then a triangle.
hint: Does your search reach players who have no link to the first one?
