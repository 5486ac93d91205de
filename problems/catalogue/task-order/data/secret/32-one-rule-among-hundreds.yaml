description: Of 311 tasks, only task 0 has to wait.
hint: A task that is in no rule must still be done.
