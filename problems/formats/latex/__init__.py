"""Turns a LaTeX statement into Markdown, with its maths kept as it is written."""
