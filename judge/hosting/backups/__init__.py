"""A whole site in one file, which restores on either database and in every later release."""
