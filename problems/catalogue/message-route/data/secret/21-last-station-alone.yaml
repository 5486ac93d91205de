description: Every station but the last can be reached.
hint: What do you print if the search never reaches station n?
