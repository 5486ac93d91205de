description: One corridor, with the exit to the left.
hint: Cells on the way to a dead end are not part of the route. Do you count them?
