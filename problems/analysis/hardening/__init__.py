"""Measures a test set against mutants of the reference, and offers the cases that it lacks."""
