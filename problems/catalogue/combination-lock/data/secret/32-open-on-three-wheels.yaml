description: The start is the target, with jams beside it.
hint: How many clicks does an open lock need?
