description: The lock shows the target from the start.
hint: How many clicks does an open lock need?
