"""Lessons, study lists, BFS traces and the Markov chain."""
