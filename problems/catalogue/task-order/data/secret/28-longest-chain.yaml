description: All the tasks in one chain, from the highest to the lowest.
hint: When a task is done, only its own followers can become ready. Do you look at others?
