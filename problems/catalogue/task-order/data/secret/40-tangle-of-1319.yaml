description: 1,319 tasks with shuffled rules, and no cycle.
hint: A task is ready only when all the tasks that it waits for are done.
