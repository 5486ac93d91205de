"""The small changes that can be made to a program: slips to make, and slips to undo."""
