description: A long and a short way lead to the same task.
hint: A task is ready only when all the tasks that it waits for are done.
