description: The most players and the most pairs, with many rings, all of them even.
hint: Which rings of rivals can be split, and which cannot?
