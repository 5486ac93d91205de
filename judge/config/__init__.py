"""Groups of settings, which judge.settings gathers."""
