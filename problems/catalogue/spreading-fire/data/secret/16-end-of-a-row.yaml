description: One row ends with a fire, and the next begins with a tree.
hint: If you number the cells in one list, the end of a row must not touch the start of the next.
