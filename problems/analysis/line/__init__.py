"""Finds the line on which one small change makes a wrong solution pass."""
