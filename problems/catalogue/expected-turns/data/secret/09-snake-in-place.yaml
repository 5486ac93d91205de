description: Some rolls slide back to the square from which they were made.
hint: Can a square appear on both sides of its own equation?
