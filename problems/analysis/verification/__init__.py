"""The checks that a problem must pass before it is published."""
