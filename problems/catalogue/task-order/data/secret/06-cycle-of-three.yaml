description: No task is ready at the start.
hint: If even one task can never be done, the answer is an empty list.
