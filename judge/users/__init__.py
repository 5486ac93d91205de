"""Users and their tokens, which every feature needs. Their pages are in judge.accounts."""
