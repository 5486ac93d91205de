description: The start is the goal.
hint: No step is needed.
