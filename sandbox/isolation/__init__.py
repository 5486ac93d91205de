"""Starts sandboxes, talks to them, and measures and limits them from outside."""
