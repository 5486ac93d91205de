description: An odd ring among the first players, and hundreds who have no rival.
hint: Does your search reach players who have no link to the first one?
