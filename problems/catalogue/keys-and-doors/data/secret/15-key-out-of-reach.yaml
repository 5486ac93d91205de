description: A key cannot be reached, and is not needed.
hint: You only have to reach the exit. Is every key worth fetching?
