description: The same pairs are joined several times.
hint: A pair of stations may have more than one link.
