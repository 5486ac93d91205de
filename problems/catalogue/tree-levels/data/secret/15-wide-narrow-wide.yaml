description: Levels of 1, 2, 4, 1, 2 and 4 nodes.
hint: Levels can shrink and grow again. Count each one afresh.
