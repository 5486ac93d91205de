description: The first word is in the list too.
hint: The first word takes no change, listed or not.
