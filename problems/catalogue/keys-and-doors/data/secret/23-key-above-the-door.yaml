description: The key and its door are both next to the start, in a column.
hint: The keys that you hold belong to one route. Can another route see them in your code?
