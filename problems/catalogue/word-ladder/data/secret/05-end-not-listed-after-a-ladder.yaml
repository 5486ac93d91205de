description: A ladder leads right up to an end that is not in the list.
hint: The word after the last change must be in the list too.
