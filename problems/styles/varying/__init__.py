"""Changed and simpler forms of an input, made by its types alone. Nothing here runs anything."""
