description: Narrow passages fill the largest grid, and each is searched with every set of keys.
hint: Only which keys you hold matters, not the order in which you found them.
