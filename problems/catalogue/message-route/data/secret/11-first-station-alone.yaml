description: Station 1 has no link.
hint: A station may be in no link at all. What do you print if the search never reaches station n?
