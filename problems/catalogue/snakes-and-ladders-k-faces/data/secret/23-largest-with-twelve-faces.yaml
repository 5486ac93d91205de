description: >-
  The largest board with no jumps: very many routes lead to each square.
hint: Can one square be in your queue more than once?
