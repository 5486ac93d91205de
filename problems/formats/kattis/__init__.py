"""A problem package: the Kattis format, with what Ladder adds to it."""
