description: The letter z is needed in two places.
hint: Do you try every letter, from a to z?
