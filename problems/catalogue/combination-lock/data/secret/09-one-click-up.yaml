description: One wheel, one click up.
hint: Count clicks, not codes.
