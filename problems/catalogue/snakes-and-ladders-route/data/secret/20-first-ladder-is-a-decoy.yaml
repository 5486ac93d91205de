description: The ladder in reach of the first roll leads past a far better one.
hint: Is the roll that gets furthest now always the best one?
