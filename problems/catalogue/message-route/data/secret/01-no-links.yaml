description: Two stations, and no link.
hint: m can be 0. What do you print if the search never reaches station n?
