description: The target is one click away, and jammed.
hint: The first and the last code can be jammed too.
