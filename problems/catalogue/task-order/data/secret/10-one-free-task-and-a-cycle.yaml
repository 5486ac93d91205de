description: Only the last task can be done.
hint: If even one task can never be done, the answer is an empty list.
