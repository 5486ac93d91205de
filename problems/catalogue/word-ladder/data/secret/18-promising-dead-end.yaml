description: The word that looks nearest to the end leads nowhere.
hint: Keep every neighbour in the search, not only the most promising.
