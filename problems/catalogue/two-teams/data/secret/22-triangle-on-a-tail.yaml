description: The clash is far from player 0.
hint: Does a clash that is found deep in the search reach your answer?
