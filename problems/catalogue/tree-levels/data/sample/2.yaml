description: Each level has one node. A value may be 0, and may come more than once.
