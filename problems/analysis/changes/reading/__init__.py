"""What can be known of a program without running it: its tree, variables and types."""
