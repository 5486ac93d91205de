description: Some rolls slide back to the square from which they were made.
hint: Once a square has a link to the square before it, can that link change?
