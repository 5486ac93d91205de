"""Accepting submissions and runs, or refusing them with a reason."""
