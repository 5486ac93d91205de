description: One tree, and no fire.
hint: There may be no fire at all. Does the tree ever burn?
