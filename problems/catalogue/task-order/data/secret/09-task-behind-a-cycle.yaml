description: Task 0 is on no cycle, but waits for one.
hint: If even one task can never be done, the answer is an empty list.
