description: The ladder ends one square from the end, so the last roll must be a 1.
hint: May a roll go past the last square?
