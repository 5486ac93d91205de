"""Each kind of change, written once for all languages."""
