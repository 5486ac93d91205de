description: A wall between start and exit, in one row.
hint: The maze does not wrap round. What does column -1 mean in your language?
