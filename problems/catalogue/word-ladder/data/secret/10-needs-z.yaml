description: The ladder needs the letter z.
hint: Do you try every letter, from a to z?
