"""Runs untrusted code and reports what happened. Knows neither Django nor verdicts."""
