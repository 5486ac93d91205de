description: One snake, which can be taken again and again.
hint: With a snake, can a square's value be worked out from squares that are already known?
