description: You hold a key, but not this door's.
hint: A door opens only to the key of its own letter.
