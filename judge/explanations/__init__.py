"""The line and the growth of a submission: asking for them, and showing what was found."""
