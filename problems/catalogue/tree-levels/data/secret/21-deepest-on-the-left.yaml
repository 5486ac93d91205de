description: 2,000 nodes in a chain to the left.
hint: There can be 2,000 levels. Do you keep places for missing nodes, or cap the depth?
