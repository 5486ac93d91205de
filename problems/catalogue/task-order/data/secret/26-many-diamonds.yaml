description: Sixty layers of two tasks, each waiting for the whole layer before.
hint: There are too many paths to walk them all. Deal with each task once.
