"""A learner's unfinished code and own inputs, with their earlier versions."""
