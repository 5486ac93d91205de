description: The most players, with an odd ring hidden among thousands of pairs.
hint: Every pair counts, however late your search comes to it.
