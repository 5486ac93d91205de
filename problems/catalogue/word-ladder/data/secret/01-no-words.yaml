description: The list is empty.
hint: The word after the last change must be in the list too.
