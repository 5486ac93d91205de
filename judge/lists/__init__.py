"""The pages of the lists that learners keep for themselves."""
