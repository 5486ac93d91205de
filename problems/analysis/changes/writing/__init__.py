"""Writes new code as the author of the program would, and fits it in."""
