"""Runs inside the sandbox, on the system's Python: it may import the standard library alone."""
