description: The only door has no key anywhere.
hint: A door opens only to the key of its own letter.
