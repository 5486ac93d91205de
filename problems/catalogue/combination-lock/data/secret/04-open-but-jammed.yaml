description: The start is the target, but it is jammed.
hint: The first and the last code can be jammed too.
