description: The same with forty faces.
hint: Can one square be in your queue more than once?
