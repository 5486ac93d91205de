description: The end is one change away, but not in the list.
hint: The word after the last change must be in the list too.
