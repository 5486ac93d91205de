description: The first word is in the list, after a ladder of five changes.
hint: The first word takes no change, listed or not.
