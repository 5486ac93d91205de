description: A wall between start and exit, in one column.
hint: The maze does not wrap round. What does row -1 mean in your language?
