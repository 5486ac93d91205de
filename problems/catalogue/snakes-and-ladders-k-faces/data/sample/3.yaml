description: Two snakes in a row are a wall for a die with two faces. A third face would clear them.
