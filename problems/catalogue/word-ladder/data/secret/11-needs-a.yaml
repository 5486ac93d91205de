description: The ladder needs the letter a.
hint: Do you try every letter, from a to z?
