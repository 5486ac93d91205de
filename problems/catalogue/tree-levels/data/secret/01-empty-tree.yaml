description: There is no root.
hint: What do you return for a tree with no nodes? It has no levels, not one empty level.
