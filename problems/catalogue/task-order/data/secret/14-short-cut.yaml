description: Task 2 follows task 0 directly, but also waits for task 1.
hint: A task is ready only when all the tasks that it waits for are done.
