description: Several rows, with no tree and no fire.
hint: With no trees there is nothing to wait for, even if there is no fire.
