"""One table for each language: how it spells what the kinds of change speak of."""
