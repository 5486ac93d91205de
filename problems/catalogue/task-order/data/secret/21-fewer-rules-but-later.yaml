description: A task that waits for one other comes after a task that waits for two.
hint: The number of rules that name a task does not give its place.
