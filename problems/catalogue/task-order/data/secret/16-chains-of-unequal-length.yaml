description: The last task waits for a short chain and a long one.
hint: A task is ready only when all the tasks that it waits for are done.
