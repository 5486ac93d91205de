"""Judging and diagnosing stored work, judging it again, and reading the results."""
