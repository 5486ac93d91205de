"""Changing a stored problem: its wording, and its draft. Nothing here runs foreign code."""
