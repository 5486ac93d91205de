description: A cycle that no ready task leads to.
hint: If even one task can never be done, the answer is an empty list.
