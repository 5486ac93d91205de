"""Lessons and study lists."""
