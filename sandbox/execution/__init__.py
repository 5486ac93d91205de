"""Runs a program on its inputs, and reports what happened."""
