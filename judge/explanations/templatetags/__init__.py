"""Template filters for the line and the growth."""
