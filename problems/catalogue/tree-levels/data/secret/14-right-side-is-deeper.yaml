description: The left side ends at once, and the right goes on.
hint: A leaf does not end the search. The first node of a level may be on the right of the tree.
