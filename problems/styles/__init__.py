"""The ways to call a solution. Each reads, compares, shrinks and shows its own values."""
