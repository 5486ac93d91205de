description: A single task.
hint: A task that is in no rule must still be done.
