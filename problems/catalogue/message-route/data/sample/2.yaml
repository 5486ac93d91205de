description: No link joins stations 1 and 2 to stations 3 and 4.
