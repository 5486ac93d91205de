description: No click is possible, and none is needed.
hint: How many clicks does an open lock need?
