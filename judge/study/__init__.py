"""A problem's hints and editorial."""
