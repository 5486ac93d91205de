description: The start is the target, and the jam is elsewhere.
hint: How many clicks does an open lock need?
