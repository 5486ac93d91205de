description: One winding corridor must be walked from end to end seven times.
hint: A route can have more steps than the grid has cells.
