"""Keeps what an admin typed and attached when a form cannot be taken, and brings it back."""
