description: Every cell is searched with every set of keys, in vain.
hint: Only which keys you hold matters, not the order in which you found them.
