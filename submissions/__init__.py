"""A learner's work: submissions, their judgings, the queue and progress."""
