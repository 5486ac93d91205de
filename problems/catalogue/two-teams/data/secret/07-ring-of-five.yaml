description: An odd ring with no triangle in it.
hint: Which rings of rivals can be split, and which cannot?
