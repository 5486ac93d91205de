description: The largest hall, with the start and the keys in other places, and a longer route.
hint: Only which keys you hold matters, not the order in which you found them.
