description: There is one right order, and the rules are not listed in it.
hint: The order of the rules in the list means nothing.
