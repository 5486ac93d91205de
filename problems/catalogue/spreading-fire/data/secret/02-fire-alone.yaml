description: One cell, which is burning.
hint: How many minutes pass if no tree ever has to catch?
