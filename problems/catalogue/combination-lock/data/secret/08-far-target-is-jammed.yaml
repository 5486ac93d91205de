description: The target can be approached from all sides, but is jammed.
hint: The first and the last code can be jammed too.
