description: The key opens nothing.
hint: You only have to reach the exit. Is every key worth fetching?
