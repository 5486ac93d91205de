"""What running solutions tells of a problem or of a solution. No Django and no queue."""
