description: Thousands of fires, and one safe tree in the last corner.
hint: >-
  One search from each fire is too slow. Can one search serve them all? Then check for trees that
  are left.
