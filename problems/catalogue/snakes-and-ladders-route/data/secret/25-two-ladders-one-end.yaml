description: Two ladders end on one square, and only the nearer is part of a shortest route.
hint: Once a square has a link to the square before it, can that link change?
