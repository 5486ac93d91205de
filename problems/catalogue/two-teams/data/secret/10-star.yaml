description: One player against all the others.
hint: The teams need not be the same size.
