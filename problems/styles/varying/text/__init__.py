"""Varies plain text, by the layout that a problem's examples suggest."""
