description: The most players, each a group of one.
hint: Each group should cost only as much time as it has players and pairs.
