description: The list holds only the end.
hint: Count the changes, not the words.
