description: The words that can be reached form a ring.
hint: Visit each word once.
