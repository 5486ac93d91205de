description: The way down to the target is free, but the target is not.
hint: The first and the last code can be jammed too.
