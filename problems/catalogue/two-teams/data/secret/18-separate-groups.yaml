description: Three groups that can each be split.
hint: The players need not all be linked.
