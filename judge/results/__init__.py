"""Submissions and runs: sending them, following them, and showing what came of them."""
