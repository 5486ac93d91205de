"""A learner's dashboard, marks, notes and reviews."""
