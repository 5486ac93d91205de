description: The most rules. Only the last three tasks cannot be done.
hint: If even one task can never be done, the answer is an empty list.
