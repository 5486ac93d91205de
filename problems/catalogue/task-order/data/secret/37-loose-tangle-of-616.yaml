description: 616 tasks with fewer rules than tasks, and no cycle.
hint: A task is ready only when all the tasks that it waits for are done.
