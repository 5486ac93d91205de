description: Of three groups, only the second cannot be split.
hint: Does your search reach players who have no link to the first one?
