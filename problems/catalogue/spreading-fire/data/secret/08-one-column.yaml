description: One column, which burns mostly downward.
hint: A tree that catches in this minute passes the fire on only in the next.
