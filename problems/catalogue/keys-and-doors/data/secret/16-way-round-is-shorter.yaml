description: Walking round the door is quicker than fetching its key.
hint: You only have to reach the exit. Is every key worth fetching?
