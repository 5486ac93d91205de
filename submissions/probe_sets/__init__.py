"""Probe sets, kept in the database for all workers and made before a learner needs them."""
