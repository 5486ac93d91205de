"""What explains a verdict, as background jobs: the diagnosis, the line and the growth."""
