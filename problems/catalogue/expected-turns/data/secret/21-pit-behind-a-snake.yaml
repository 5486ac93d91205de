description: One snake near the end leads back into a pit.
hint: Is a game that can be won sure to be won?
