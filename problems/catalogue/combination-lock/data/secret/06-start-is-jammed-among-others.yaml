description: The start is in the middle of the jammed codes.
hint: The first and the last code can be jammed too.
