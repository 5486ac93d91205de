description: A cycle is hidden among 346 tasks.
hint: If even one task can never be done, the answer is an empty list.
