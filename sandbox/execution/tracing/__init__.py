"""Records the steps that a program takes, in a sandbox apart from the one that gives verdicts."""
