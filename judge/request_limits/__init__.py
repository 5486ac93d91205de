"""What a request must pass before its body is read. docs/api.md lists the limits."""
