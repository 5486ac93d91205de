description: One station has nearly 10,000 links, and only one of its branches goes on.
hint: >-
  A station can have any number of neighbours. Do you look at them all, and can you find them
  without going through every link?
