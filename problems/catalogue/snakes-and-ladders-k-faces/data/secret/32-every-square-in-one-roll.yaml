description: >-
  Every square is in reach of every square before it: the most rolls that a search can have to try.
hint: Can one square be in your queue more than once?
