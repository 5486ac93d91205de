description: One row ends with the start, and the next begins with the exit.
hint: If you number the cells in one list, the end of a row must not touch the start of the next.
