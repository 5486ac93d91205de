"""The lists of problems that learners keep for themselves."""
