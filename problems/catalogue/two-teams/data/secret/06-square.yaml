description: A ring of four can be split.
hint: Which rings of rivals can be split, and which cannot?
