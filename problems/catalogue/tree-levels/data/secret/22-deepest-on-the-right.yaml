description: 2,000 nodes in a chain to the right.
hint: There can be 2,000 levels. Do you keep places for missing nodes, or cap the depth?
