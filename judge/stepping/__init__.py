"""Step through it: plays the trace of a learner's own code beside the editor."""
