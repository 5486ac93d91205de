description: A chain of 71 nodes.
hint: If you number the places of a full tree, the numbers double at each level and soon overflow.
