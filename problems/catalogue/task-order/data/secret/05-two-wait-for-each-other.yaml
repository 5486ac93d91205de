description: The shortest cycle.
hint: If even one task can never be done, the answer is an empty list.
