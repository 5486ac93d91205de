description: A short ladder and a long one, with the short one first.
hint: The first ladder that you find must be the shortest. Which search promises that?
