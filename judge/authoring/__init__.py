"""The screens on which an admin takes a problem from nothing to publication."""
