description: One tree, next to one fire.
hint: Do you count a last minute in which nothing new catches?
