description: The target is one click away, among hundreds of jammed codes.
hint: Count clicks, not codes.
