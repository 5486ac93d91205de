"""Proves a problem fit to publish, and finds the holes in its cases. No ORM and no queue."""
