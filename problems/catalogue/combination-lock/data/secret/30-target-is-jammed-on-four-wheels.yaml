description: The only jammed code is the target.
hint: The first and the last code can be jammed too.
