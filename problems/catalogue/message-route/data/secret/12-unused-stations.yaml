description: Most stations have no link, and the route's numbers have two digits.
hint: >-
  Other stations may be cut off, so long as station n is not. Read whole numbers, not characters.
