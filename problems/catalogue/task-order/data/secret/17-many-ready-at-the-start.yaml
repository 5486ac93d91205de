description: Four tasks wait for nothing, and one waits for them all.
hint: More than one task can be ready at the start.
