description: The lock is stuck before the first click.
hint: The first and the last code can be jammed too.
